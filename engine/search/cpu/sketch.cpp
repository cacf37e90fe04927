#include "engine/search/cpu/sketch.hpp"

#include <utility>

namespace panelfall {

Sketch::Sketch(const Grid& grid) {
    const Cells area = Cells::up_to(rows);
    const auto fill = [&](Cells cells, Slot::Kind kind) {
        for (const Cell cell : cells& area) {
            slot(cell) = {kind, grid.colour(cell), static_cast<std::int8_t>(cell.row())};
        }
    };
    Cells turning;
    for (const Slab& slab : grid.slabs()) {
        if (slab.phase == SlabPhase::Matched) turning |= slab.bottom_row() & area;
    }
    const Cells falling = grid.hovering() | grid.dropping();
    const Cells gaps = area - grid.occupied();
    const Cells tops = gaps & ((grid.occupied() - falling).up() | Cells::row(1));
    fill(grid.blocks() - grid.matched(), Slot::Kind::Block);
    fill(grid.matched(), Slot::Kind::Leaving);
    fill(turning, Slot::Kind::Turning);
    fill(grid.slab_cells() - turning, Slot::Kind::Obstacle);
    fill(tops, Slot::Kind::Vacancy);

    top_row_ = (grid.blocks() & area).top_row();
    has_loose_blocks_ = (grid.matched() | falling).any();
    has_turning_ = turning.any();
    if (falling.empty() && grid.lines().any()) mark_lines();
}

bool Sketch::advance() {
    if (!has_loose_blocks_ && !has_turning_) return false;
    // Garbage takes longer than the blocks around it.
    const bool turns = !has_loose_blocks_;
    has_turning_ = has_turning_ && !turns;
    has_loose_blocks_ = false;
    top_row_ = 0;

    for (auto& column : slots_) {
        int free = 0;
        for (int row = 0; row < rows; ++row) {
            Slot moved = std::exchange(column[row], {});
            if (moved.kind == Slot::Kind::Empty || moved.kind == Slot::Kind::Leaving) continue;
            const bool is_new = turns && moved.kind == Slot::Kind::Turning;
            if (is_new) moved.kind = Slot::Kind::Block;
            if (moved.kind == Slot::Kind::Turning || moved.kind == Slot::Kind::Obstacle) {
                free = row;
            } else if (free > 0 && column[free - 1].kind == Slot::Kind::Vacancy) {
                --free;
            }
            moved.fell = is_new || free != row;
            column[free++] = moved;
            if (moved.kind == Slot::Kind::Block) top_row_ = std::max(top_row_, free);
        }
    }
    mark_lines();
    return true;
}

void Sketch::mark_lines() {
    std::array<Cells, shock_colour + 1> by_colour;
    for (int column = 1; column <= board_columns; ++column) {
        for (int row = 1; row <= std::min(top_row_, visible_rows); ++row) {
            const Slot& here = at(row, column);
            if (here.kind == Slot::Kind::Block && here.colour != colourless) {
                by_colour[here.colour].add({Row{row}, Column{column}});
            }
        }
    }
    for (const Cells cells : by_colour) {
        const Cells across = cells & cells.left() & cells.right();
        const Cells upright = cells & cells.up() & cells.down();
        for (const Cell cell :
             across | across.left() | across.right() | upright | upright.up() | upright.down()) {
            slot(cell).kind = Slot::Kind::Leaving;
            spoken_for_.add({Row{slot(cell).home_row}, Column{cell.column()}});
            has_loose_blocks_ = true;
        }
    }
}

}  // namespace panelfall
