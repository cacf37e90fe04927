#pragma once

#include <atomic>
#include <optional>

#include "game/screens/puzzles/background_solver.hpp"
#include "game/view/text.hpp"

namespace panelfall {

/// Finds out on another thread whether a puzzle can be won, and in how few swaps.
class PuzzleCheck {
public:
    enum class Mood : std::uint8_t { Neutral, Good, Bad };

    struct Verdict {
        Text headline;
        Text detail;
        Mood mood = Mood::Neutral;
    };

    explicit PuzzleCheck(Puzzle puzzle);

    /// Takes the answer if it has come.
    void update();

    /// Whether the board has anything that its goal asks to clear.
    [[nodiscard]] bool is_playable() const { return is_playable_; }
    [[nodiscard]] bool is_searching() const { return search_.has_value(); }
    [[nodiscard]] Verdict verdict() const;
    /// With the solution if one is known, and then, if `limited`, with no more swaps than it takes.
    [[nodiscard]] Puzzle puzzle(bool limited) const;

private:
    void start_search(bool timed_swaps);

    Puzzle puzzle_;
    bool is_playable_ = true;
    Answer answer_;
    bool tries_timed_swaps_ = false;
    std::atomic<int> least_swaps_ = 0;
    std::optional<BackgroundSolver> search_;  ///< last, so that it ends before the rest
};

}  // namespace panelfall
