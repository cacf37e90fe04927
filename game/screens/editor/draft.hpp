#pragma once

#include <array>
#include <vector>

#include "engine/puzzles/puzzle.hpp"
#include "engine/rules/grid.hpp"

namespace panelfall {

/// The board in the editor, and its goal. Whatever is painted, board text can express it.
class Draft {
public:
    Draft() = default;
    /// Takes what is on rows 1 to 12.
    explicit Draft(const Grid& grid);

    /// Replaces what is there, a slab as a whole. `no_colour` erases.
    void paint(Cell cell, Colour colour);
    /// Spans two corners, and replaces what is there. One cell gives a slab 3 wide, and several
    /// rows give the full width.
    void paint_slab(Cell corner, Cell opposite, bool metal);
    /// Lets all that hangs in the air fall. Returns whether anything did.
    bool settle();

    [[nodiscard]] Grid grid() const;
    /// With no limit on the swaps.
    [[nodiscard]] Puzzle puzzle() const;

    bool operator==(const Draft&) const = default;

    PuzzleType type = PuzzleType::Moves;

private:
    void erase(Cells cells);
    bool drop_one_row();

    std::array<Colour, Cell::index_count> colours_{};
    std::vector<Slab> slabs_;  ///< from the bottom up
};

}  // namespace panelfall
