#include "engine/rules/invariants.hpp"

namespace panelfall {

std::string_view broken_invariant(const Stack& stack) {
    const Grid& grid = stack.grid();
    Cells taken = grid.blocks();
    for (const Slab& slab : grid.slabs()) {
        if (slab.cells().meets(taken)) return "a slab overlaps something";
        taken |= slab.cells();
    }
    if (taken != grid.occupied()) return "the slab cells are not those of the slabs";
    if (grid.blocks_of(no_colour).any()) return "a block has no colour";

    Cells in_a_phase = grid.swapping();
    if (in_a_phase.meets(grid.slab_cells())) return "a slab is swapping";
    for (const Cells phase : {grid.hovering(), grid.dropping(), grid.matched()}) {
        if (phase.meets(in_a_phase)) return "a block is in two phases";
        if ((phase - grid.blocks()).any()) return "a cell without a block has a block's phase";
        in_a_phase |= phase;
    }
    if ((grid.combos().tracked() - grid.blocks() - grid.matched_slab_cells()).any()) {
        return "a Combo tracks something that is no block";
    }

    const Position cursor = stack.cursor().position();
    if (stack.input_method() == InputMethod::Keys &&
        (cursor.row < 1 || cursor.row > visible_rows || cursor.column < 1 ||
         cursor.column >= board_columns)) {
        return "the cursor is off the board";
    }

    if (grid.next_due() <= max_frames) return {};
    if ((grid.blocks() - grid.occupied().up() - Cells::row(1)).any())
        return "a block floats at rest";
    if (grid.lines().any()) return "a line stands unmatched at rest";
    // Above row 14 a block cannot settle until it comes down.
    if (grid.combos().tracked().meets(Cells::up_to(14))) return "a Combo outlives its blocks' fall";
    return {};
}

}  // namespace panelfall
