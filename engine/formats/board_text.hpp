#pragma once

#include <string>
#include <string_view>

#include "engine/rules/grid.hpp"

// Boards as rows of six characters, top row first: digits for blocks, "." for empty cells,
// and "[==]" or, for metal, "{==}" for slabs.

namespace panelfall {

/// Slabs may reach this row on a given board. Blocks stay on the screen.
inline constexpr int max_board_text_rows = 100;

/// Throws FileError.
Grid parse_board(std::string_view text, RuleSet rules = RuleSet::Cascade);

/// From the highest row that holds anything, each row ending in a line break. A slab that the
/// notation cannot express (one cell, or narrow and tall) is written as "#", which does not parse.
std::string board_text(const Grid& grid);

/// The blocks that have an empty cell under them.
Cells floating_blocks(const Grid& grid);
/// The highest row that holds anything, or 0.
int board_height(const Grid& grid);

}  // namespace panelfall
