#pragma once

#include <future>
#include <stop_token>

#include "engine/search/solver/solver.hpp"

namespace panelfall {

/// A search on a thread of its own, so that no frame waits for it. Destroying it stops it.
class BackgroundSolver {
public:
    /// `options.keep_going` is called on that thread.
    BackgroundSolver(const PuzzleGame& game, SolveOptions options);
    ~BackgroundSolver() { stop_.request_stop(); }
    BackgroundSolver(const BackgroundSolver&) = delete;
    BackgroundSolver& operator=(const BackgroundSolver&) = delete;

    /// Null while it is still searching.
    [[nodiscard]] const Answer* answer() const;
    void wait() const { answer_.wait(); }

private:
    std::stop_source stop_;
    std::shared_future<Answer> answer_;
};

}  // namespace panelfall
