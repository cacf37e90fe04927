#pragma once

#include <deque>

#include "game/screens/puzzles/background_solver.hpp"

namespace panelfall {

/// One puzzle as a player works on it: swaps, undo, hints and being shown the solution.
class PuzzleRun {
public:
    /// What the solver has to say about the present board.
    enum class Advice : std::uint8_t {
        None,
        Thinking,
        Swap,       ///< `hinted_swap` leads to a win with swaps at rest.
        TimedSwap,  ///< It leads to a win with swaps during falls and clears.
        CannotWin,
        NoneAtRest,
        NothingFound,
    };

    explicit PuzzleRun(Puzzle puzzle);

    /// Plays a frame: the player's, or that of the solution which is being shown.
    void update(Input input, EventSink events);

    [[nodiscard]] bool can_undo() const { return !before_swaps_.empty() || is_showing(); }
    /// Takes back the last swap, or the solution that was shown.
    void undo();
    void retry();
    void ask_for_hint();
    /// Shows a win from the present board or, if none is found, from the start.
    void ask_for_solution();
    /// Time stands still until the next input, if anything depends on it.
    void hold();

    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] const PuzzleGame& game() const { return showing_ ? showing_->game : game_; }
    [[nodiscard]] Advice advice() const { return advice_; }
    /// The swaps that the hinted win takes.
    [[nodiscard]] int hinted_length() const { return hinted_length_; }
    /// Nowhere unless there is a hint, and the board is as the hint means it.
    [[nodiscard]] Position hinted_swap() const;
    [[nodiscard]] bool is_showing() const { return showing_.has_value(); }
    [[nodiscard]] bool is_held() const { return is_held_ && !is_showing(); }
    [[nodiscard]] bool had_help() const { return had_help_; }
    /// Blocks until the solver has answered.
    void wait_for_solver() const;

private:
    enum class Question : std::uint8_t { Hint, SolutionFromHere, SolutionFromStart };

    struct Showing {
        PuzzleGame game;
        std::vector<Input> keys;
        std::size_t next = 0;
        Frame pause = 0;

        void step(EventSink events);
    };

    void play(Input input, EventSink events);
    void go_back_to(const PuzzleGame& game);
    void forget_advice();
    void ask(Question question);
    void take_answer(const Answer& answer);
    void show_from_start();
    void show(const PuzzleGame& from, const std::vector<Input>& keys);

    Puzzle puzzle_;
    PuzzleGame game_;
    std::deque<PuzzleGame> before_swaps_;
    std::optional<Showing> showing_;
    std::optional<BackgroundSolver> solver_;
    Question question_ = Question::Hint;
    PuzzleGame asked_from_ = game_;
    Advice advice_ = Advice::None;
    Position hinted_swap_;
    int hinted_length_ = 0;
    bool is_held_ = false;
    bool had_help_ = false;
};

}  // namespace panelfall
