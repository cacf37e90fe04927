#pragma once

#include "engine/puzzles/puzzle_game.hpp"
#include "engine/search/solver/layout.hpp"

namespace panelfall {

/// A hash of all that matters at rest besides the blocks: slabs, and garbage still to come.
std::uint64_t garbage_hash(const PuzzleGame& game);

/// A puzzle at rest: the game as the engine last left it, and where swaps that matched nothing
/// have moved its blocks since.
class RestState {
public:
    /// `game` is at rest, and must outlive this and the states that follow from it.
    explicit RestState(const PuzzleGame& game);

    [[nodiscard]] const PuzzleGame& game() const { return *game_; }
    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] std::uint64_t hash() const { return layout_.hash(garbage_hash_); }
    /// The left cells of the swaps that are allowed and change something.
    [[nodiscard]] Cells swaps() const;

    /// The state at rest after a swap. If that takes the engine, it plays in `room`.
    [[nodiscard]] RestState after(Cell left, PuzzleGame& room) const;
    /// False only if this swap cannot win. Far cheaper than `after`.
    [[nodiscard]] bool may_win_with(Cell left) const;

private:
    [[nodiscard]] bool is_predictable(Cell left) const;
    [[nodiscard]] bool moves_two_blocks(Cell left) const;

    const PuzzleGame* game_;
    Layout layout_;
    std::uint64_t garbage_hash_;
    /// A given board may hold floating blocks, and lines too while it waits for its first swap.
    bool is_steady_;
};

}  // namespace panelfall
