#include "engine/search/solver/solver.hpp"

#include "engine/search/solver/rest_search.hpp"
#include "engine/search/solver/swap_bound.hpp"
#include "engine/search/solver/timed_search.hpp"

namespace panelfall {
namespace {

/// Without a move limit, the search at rest goes first for this long, since its wins are the best.
constexpr std::uint64_t rest_head_start = 100'000;
/// Its positions cost far less than timed ones.
constexpr std::uint64_t rest_positions_per_timed = 4;

bool wins_with(PuzzleGame game, std::span<const Input> keys) {
    game.play(keys);
    return game.is_won();
}

/// Gives each swap the first frame on which the board is at rest and the cursor is there.
std::vector<Swap> timed_at_rest(const PuzzleGame& start, std::vector<Swap> swaps) {
    Attempt attempt(start);
    const int rows_at_start = start.stack().tally().rows_added;
    for (Swap& swap : swaps) {
        attempt.settle();
        const int risen = attempt.game().stack().tally().rows_added - rows_at_start;
        swap.at.row = static_cast<std::int8_t>(std::min(swap.at.row + risen, visible_rows));
        swap.frame = attempt.earliest(swap.at);
        attempt.make(swap);
    }
    return swaps;
}

/// Leaves out single swaps and pairs for as long as the rest still wins.
std::vector<Swap> without_detours(const PuzzleGame& start, std::vector<Swap> swaps) {
    for (std::size_t first = 0; first < swaps.size(); ++first) {
        for (std::size_t second = first; second < swaps.size(); ++second) {
            std::vector<Swap> fewer = swaps;
            fewer.erase(fewer.begin() + second);
            if (second != first) fewer.erase(fewer.begin() + first);
            if (wins_with(start, keys_for(start, fewer))) {
                return without_detours(start, swaps_of(start, keys_for(start, fewer)));
            }
        }
    }
    return swaps;
}

class Solver {
public:
    Solver(const PuzzleGame& start, const SolveOptions& options)
        : start_(start),
          options_(options),
          rest_(start, options.threads, options.memory_bytes / 2) {}

    Answer run() {
        while (answer_.status != SolveStatus::Solved && (rest_.can_go_on() || timed_can_go_on())) {
            if (options_.keep_going && !options_.keep_going(progress())) break;
            is_turn_of_rest() ? advance_at_rest() : advance_timed();
        }
        if (answer_.status != SolveStatus::Solved && progress().none_at_rest) {
            answer_.status = SolveStatus::NoneAtRest;
        }
        answer_.positions = progress().positions;
        return answer_;
    }

private:
    [[nodiscard]] std::uint64_t timed_positions() const { return timed_ ? timed_->positions() : 0; }
    [[nodiscard]] bool timed_can_go_on() const {
        return options_.timed_swaps && (!timed_ || timed_->can_go_on());
    }
    [[nodiscard]] SolveProgress progress() const {
        return {rest_.positions() + timed_positions(), rest_.least_length(),
                rest_.is_complete() && !shortest_rest_win_};
    }

    [[nodiscard]] bool is_turn_of_rest() const {
        if (!rest_.can_go_on() || !timed_can_go_on()) return rest_.can_go_on();
        return (start_.moves_left() && !shortest_rest_win_) ||
               rest_.positions() < rest_head_start + rest_positions_per_timed * timed_positions();
    }

    void advance_at_rest() {
        for (const std::vector<Swap>& swaps : rest_.advance()) {
            // The clock of a `clear` puzzle can spoil a win, and then less is proved.
            if (!shortest_rest_win_) shortest_rest_win_ = swaps.size();
            if (!accept(timed_at_rest(start_, swaps))) continue;
            answer_.fewest_at_rest = swaps.size() == shortest_rest_win_;
            return;
        }
    }

    void advance_timed() {
        if (!timed_) timed_.emplace(start_, options_.threads, options_.memory_bytes / 2);
        for (const std::vector<Swap>& swaps : timed_->advance()) {
            if (accept(swaps) && accept(without_detours(start_, swaps))) return;
        }
    }

    bool accept(const std::vector<Swap>& swaps) {
        std::vector<Input> keys = keys_for(start_, swaps);
        if (!wins_with(start_, keys)) return false;
        answer_ = {SolveStatus::Solved, swaps_of(start_, keys), std::move(keys)};
        return true;
    }

    const PuzzleGame& start_;
    const SolveOptions& options_;
    RestSearch rest_;
    std::optional<TimedSearch> timed_;
    std::optional<std::size_t> shortest_rest_win_;
    Answer answer_;
};

}  // namespace

std::string_view name_of(SolveStatus status) {
    constexpr std::array<std::string_view, 3> names{"solved", "none-at-rest", "out-of-time"};
    return names[static_cast<int>(status)];
}

Answer solve(const PuzzleGame& game, const SolveOptions& options) {
    // A board that waits for its first input may need nothing more than that.
    const bool waits = game.waits_for() == StartTiming::FirstInput;
    for (const std::vector<Input>& keys : {std::vector<Input>{}, {{}, {key::left}}}) {
        if (wins_with(game, keys)) return {SolveStatus::Solved, {}, keys, true};
        if (!waits) break;
    }

    const Attempt ready(game);
    const int moves_left = ready.game().moves_left().value_or(max_puzzle_moves);
    Layout unmatched(ready.game().grid());
    unmatched.remove(ready.game().grid().matched());
    if (ready.game().is_over() || std::max(1, least_swaps(game, unmatched)) > moves_left) {
        return {.status = SolveStatus::NoneAtRest, .impossible = true};
    }
    return Solver(game, options).run();
}

}  // namespace panelfall
