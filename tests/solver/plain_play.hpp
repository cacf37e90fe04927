#pragma once

#include "engine/puzzles/puzzle_game.hpp"
#include "engine/rules/seeded_random.hpp"

// The solver's shortcuts are checked against these, which only ever step.

namespace panelfall {

/// Steps until the board is at rest, and at least to frame 2.
void step_to_rest(PuzzleGame& game);
/// Whether the swap was allowed.
bool swap_by_stepping(PuzzleGame& game, Position at);
/// Whether some line of at most `swaps` swaps at rest wins.
bool wins_by_brute_force(const PuzzleGame& game, int swaps);

/// Uneven columns of few colours, now and then with a floating block or a slab.
std::string random_board(SeededRandom& random, int width, int height, int colours);

}  // namespace panelfall
