#pragma once

#include <vector>

#include "engine/puzzles/puzzle_game.hpp"

namespace panelfall {

/// On `frame` the cursor is at `at`, its left cell, and the swap key is pressed.
struct Swap {
    Frame frame = 0;
    Position at;

    bool operator==(const Swap&) const = default;
};

/// A puzzle played swap by swap. The cursor jumps, but never faster than keys could move it.
class Attempt {
public:
    /// Waits until swaps are allowed.
    explicit Attempt(const PuzzleGame& start);

    [[nodiscard]] const PuzzleGame& game() const { return game_; }
    /// The first frame on which the cursor can make a swap there.
    [[nodiscard]] Frame earliest(Position at) const;
    /// Whether the swap was allowed. Its frame must not be before `earliest`.
    bool make(Swap swap);
    /// Waiting starts a puzzle that waits for its first input, since the cursor sets off at once.
    void wait_until(Frame frame);
    void settle();

private:
    PuzzleGame game_;
    /// The first frame on which a key can be pressed anew.
    Frame keys_free_from_;
};

/// The keys, from the game's present frame, that make swaps which an Attempt can make.
std::vector<Input> keys_for(const PuzzleGame& start, std::span<const Swap> swaps);

/// The swaps that these keys make, from the game's present frame.
std::vector<Swap> swaps_of(const PuzzleGame& start, std::span<const Input> keys);

}  // namespace panelfall
