#include "game/screens/editor/draft.hpp"

#include <algorithm>

#include "engine/formats/board_text.hpp"

namespace panelfall {

Draft::Draft(const Grid& grid) {
    for (const Cell cell : grid.blocks() & Cells::visible()) paint(cell, grid.colour(cell));
    for (const Slab& slab : grid.slabs()) {
        if (slab.bottom > visible_rows) continue;
        paint_slab({Row{slab.bottom}, Column{slab.left}},
                   {Row{std::min(slab.top(), visible_rows)}, Column{slab.right()}}, slab.metal);
    }
}

void Draft::paint(Cell cell, Colour colour) {
    erase(Cells(cell));
    colours_[cell.index()] = colour;
}

void Draft::paint_slab(Cell corner, Cell opposite, bool metal) {
    constexpr int usual_width = 3;
    Slab slab;
    slab.metal = metal;
    slab.bottom = std::min(corner.row(), opposite.row());
    slab.height = std::abs(corner.row() - opposite.row()) + 1;
    if (corner == opposite) {
        slab.width = usual_width;
        slab.left = std::min(corner.column(), board_columns + 1 - usual_width);
    } else if (slab.height == 1) {
        slab.width = std::abs(corner.column() - opposite.column()) + 1;
        slab.left = std::min(corner.column(), opposite.column());
    }
    erase(slab.cells());
    slabs_.push_back(slab);
    std::ranges::stable_sort(slabs_, {}, &Slab::bottom);
}

bool Draft::settle() {
    bool has_fallen = false;
    while (drop_one_row()) has_fallen = true;
    return has_fallen;
}

Grid Draft::grid() const {
    Grid grid;
    for (const Cell cell : Cells::visible()) grid.place(cell, colours_[cell.index()]);
    for (const Slab& slab : slabs_) grid.place(slab);
    return grid;
}

Puzzle Draft::puzzle() const {
    // The stack of a `clear` puzzle rises, and the player deserves time to work on it.
    constexpr Frame time_to_clear = 15 * frames_per_second;
    return {.type = type,
            .board = board_text(grid()),
            .start = usual_start(type, false),
            .stop = type == PuzzleType::Clear ? time_to_clear : 0};
}

void Draft::erase(Cells cells) {
    for (const Cell cell : cells) colours_[cell.index()] = no_colour;
    std::erase_if(slabs_, [&](const Slab& slab) { return slab.cells().meets(cells); });
}

bool Draft::drop_one_row() {
    const Grid before = grid();
    const Cells floating = floating_blocks(before);
    for (const Cell cell : floating) {
        std::swap(colours_[cell.index()], colours_[cell.below().index()]);
    }
    bool has_dropped = floating.any();
    for (Slab& slab : slabs_) {
        if (slab.bottom == 1 || slab.bottom_row().down().meets(before.occupied())) continue;
        --slab.bottom;
        has_dropped = true;
    }
    std::ranges::stable_sort(slabs_, {}, &Slab::bottom);
    return has_dropped;
}

}  // namespace panelfall
