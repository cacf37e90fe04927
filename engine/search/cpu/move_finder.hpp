#pragma once

#include <vector>

#include "engine/search/cpu/move.hpp"

namespace panelfall {

/// How much a player notices on a board.
struct Sight {
    /// How many landings ahead it pictures. With 0, it makes chains only by luck.
    int landings = 0;
    /// The most swaps that it sees as one move.
    int swaps = 0;
    /// How many lines it tries on the board as it is, and on each pictured one.
    int lines_now = 0;
    int lines_later = 0;
    /// How many it tries that take a block on the frame on which it lands.
    int catches = 0;
};

/// Adds the few moves that are worth trying: carrying blocks into a line, now or for a later
/// landing, and pushing blocks off an edge.
void find_moves(const Stack& stack, const Sight& sight, std::vector<Move>& moves);

}  // namespace panelfall
