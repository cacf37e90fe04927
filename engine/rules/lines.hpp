#pragma once

#include "engine/rules/cells.hpp"

namespace panelfall {

/// A board's colours: set `n` holds the cells whose colour has bit `n`.
using ColourBits = std::array<Cells, 4>;

/// Those of the `able` cells that stand in a row or a column of three or more of one colour.
inline Cells lines_among(Cells able, const ColourBits& colours) {
    Cells like_right = able & able.left();
    Cells like_above = able & able.down();
    for (const Cells bit : colours) {
        like_right -= bit ^ bit.left();
        like_above -= bit ^ bit.down();
    }
    const Cells row_starts = like_right & like_right.left();
    const Cells column_starts = like_above & like_above.down();
    if ((row_starts | column_starts).empty()) return {};
    return row_starts | row_starts.right() | row_starts.right().right() | column_starts |
           column_starts.up() | column_starts.up().up();
}

}  // namespace panelfall
