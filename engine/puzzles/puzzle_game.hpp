#pragma once

#include <span>

#include "engine/puzzles/puzzle.hpp"
#include "engine/rules/stack.hpp"

namespace panelfall {

enum class PuzzleResult : std::uint8_t { Playing, Won, OutOfMoves, ChainBroken, ToppedOut };

/// A puzzle being played with keys. A plain value: undo and search copy it.
class PuzzleGame {
public:
    /// Throws FileError if the board cannot be read.
    explicit PuzzleGame(const Puzzle& puzzle);

    /// Plays one frame, unless the puzzle is over. With no moves left, the swap key does nothing.
    void step(Input input, EventSink events = {});
    /// Plays frames with no input until `frame` is the next one, or the puzzle is over.
    void wait_until(Frame frame);
    /// Plays frames with no input until the board is at rest, or the puzzle is over.
    void settle();
    /// Plays these keys, and then lets the board settle.
    void play(std::span<const Input> keys);
    /// As a mouse does.
    void place_cursor(Position position) { stack_.place_cursor(position); }

    [[nodiscard]] const Stack& stack() const { return stack_; }
    [[nodiscard]] const Grid& grid() const { return stack_.grid(); }
    [[nodiscard]] Frame frame() const { return stack_.frame(); }
    [[nodiscard]] PuzzleType type() const { return type_; }
    [[nodiscard]] PuzzleResult result() const { return result_; }
    [[nodiscard]] bool is_over() const { return result_ != PuzzleResult::Playing; }
    [[nodiscard]] bool is_won() const { return result_ == PuzzleResult::Won; }
    /// A pending swap counts as made.
    [[nodiscard]] int swaps() const {
        return stack_.tally().swaps + (stack_.pending_swap().is_somewhere() ? 1 : 0);
    }
    /// Nothing if there is no limit.
    [[nodiscard]] std::optional<int> moves_left() const {
        return moves_ == 0 ? std::nullopt : std::optional(moves_ - swaps());
    }
    /// What the board waits for while only the cursor works, and otherwise `Immediately`.
    [[nodiscard]] StartTiming waits_for() const { return waits_for_; }
    /// Nothing moves, or will until the next swap, but for the rise of a `clear` puzzle.
    [[nodiscard]] bool is_at_rest() const;
    /// The blocks of colours 1 to 8, with those inside matched garbage.
    [[nodiscard]] Cells coloured_blocks() const;

    // For search.
    /// Changes a cell of a board at rest.
    void place(Cell cell, Colour colour) { stack_.place(cell, colour); }
    /// From now on the stack neither rises nor tops out.
    void stop_the_clock();

    bool operator==(const PuzzleGame&) const = default;

private:
    void step_waiting(Input input, EventSink events);
    void start_clock();
    [[nodiscard]] bool is_goal_reached() const;
    [[nodiscard]] PuzzleResult judge() const;

    PuzzleType type_;
    PuzzleResult result_ = PuzzleResult::Playing;
    StartTiming waits_for_;
    bool rises_on_first_swap_;
    int moves_;
    Frame stop_;
    Frame shake_;
    Stack stack_;
};

static_assert(std::is_trivially_copyable_v<PuzzleGame>);

}  // namespace panelfall
