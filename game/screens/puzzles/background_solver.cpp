#include "game/screens/puzzles/background_solver.hpp"

namespace panelfall {

BackgroundSolver::BackgroundSolver(const PuzzleGame& game, SolveOptions options) {
    options.keep_going = [stop = stop_.get_token(),
                          asked = std::move(options.keep_going)](const SolveProgress& progress) {
        return !stop.stop_requested() && (!asked || asked(progress));
    };
    answer_ = std::async(std::launch::async, solve, game, std::move(options));
}

const Answer* BackgroundSolver::answer() const {
    const bool is_ready = answer_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return is_ready ? &answer_.get() : nullptr;
}

}  // namespace panelfall
