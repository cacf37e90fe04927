#pragma once

#include "engine/puzzles/puzzle_game.hpp"
#include "engine/search/solver/layout.hpp"

namespace panelfall {

inline constexpr int no_number_of_swaps = 10'000;

/// At least this many swaps, however they are timed, are needed to win `game` if these are its
/// unmatched blocks. `no_number_of_swaps` if some blocks can never match.
int least_swaps(const PuzzleGame& game, const Layout& unmatched);

}  // namespace panelfall
