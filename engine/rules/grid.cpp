#include "engine/rules/grid.hpp"

namespace panelfall {
namespace {

int shake_for_area(int area) {
    if (area <= 4) return 18;
    if (area == 5) return 24;
    if (area <= 11) return 42;
    return area <= 23 ? 66 : 76;
}

}  // namespace

Colour Grid::colour(Cell cell) const {
    unsigned colour = 0;
    for (unsigned bit = 0; bit < colour_bits_.size(); ++bit) {
        colour |= static_cast<unsigned>(colour_bits_[bit].contains(cell)) << bit;
    }
    return static_cast<Colour>(colour);
}

Cells Grid::coloured(Colour colour) const {
    Cells cells = Cells::up_to(grid_rows);
    for (unsigned bit = 0; bit < colour_bits_.size(); ++bit) {
        cells = (colour >> bit & 1) != 0 ? cells & colour_bits_[bit] : cells - colour_bits_[bit];
    }
    return cells;
}

Phase Grid::phase(Cell cell) const {
    if (matched_.contains(cell)) {
        if (!clearing_.contains(cell)) return Phase::Flashing;
        return popped_.contains(cell) ? Phase::Popped : Phase::Popping;
    }
    if (swapping_.contains(cell)) return Phase::Swapping;
    if (hovering_.contains(cell)) return Phase::Hovering;
    return dropping_.contains(cell) ? Phase::Dropping : Phase::Resting;
}

std::optional<Block> Grid::block(Cell cell) const {
    if (!blocks_.contains(cell)) return std::nullopt;
    return Block{colour(cell), phase(cell)};
}

Frame Grid::frames_left(Cell cell, Frame now) const {
    if ((swapping_ | hovering_).contains(cell)) {
        return static_cast<std::uint8_t>(timers_[cell.index()] - now);
    }
    if ((matched_ - clearing_).contains(cell)) {
        for (const Match& match : matches_) {
            if (match.tag == timers_[cell.index()]) {
                return static_cast<std::uint16_t>(match.due - now);
            }
        }
    }
    if (matched_slab_cells_.contains(cell)) {
        for (const Slab& slab : slabs_) {
            if (slab.cells().contains(cell)) return static_cast<std::uint16_t>(slab.turns_at - now);
        }
    }
    return 0;
}

Cells Grid::revealed(Frame now, const Level& level) const {
    Cells cells;
    for (const Slab& slab : slabs_) {
        if (slab.phase != SlabPhase::Matched) continue;
        const int frames_to_turn = static_cast<std::uint16_t>(slab.turns_at - now);
        for (const Cell cell : slab.cells()) {
            if (frames_to_turn <= timers_[cell.index()] * level.pop) cells.add(cell);
        }
    }
    return cells;
}

void Grid::forget_hidden_colours(Frame now, const Level& level) {
    const Cells hidden = matched_slab_cells_ - coloured(no_colour) - revealed(now, level);
    for (const Cell cell : hidden) set_colour(cell, colourless);
}

void Grid::set_colour(Cell cell, Colour colour) {
    for (unsigned bit = 0; bit < colour_bits_.size(); ++bit) {
        colour_bits_[bit].set(cell, (colour >> bit & 1) != 0);
    }
}

void Grid::stir() {
    next_due_ = pass_due_ = 0;
    may_have_settled_ = true;
}

void Grid::place(Cell cell, Colour colour) {
    assert(!slab_cells_.contains(cell));
    blocks_.set(cell, colour != no_colour);
    set_colour(cell, colour);
    may_have_lines_ = true;
    stir();
}

void Grid::place(const Slab& slab) {
    assert(!occupied().meets(slab.cells()));
    slabs_.push_back(slab);
    add_to_masks(slab);
    stir();
}

void Grid::drop(Piece piece, Column left) {
    Slab slab;
    slab.height = piece.height();
    slab.bottom = visible_rows + 1;
    slab.shake = shake_for_area(piece.area());
    slab.left = static_cast<int>(left);
    slab.width = piece.width();
    slab.phase = SlabPhase::Falling;
    slab.metal = piece.is_metal();
    place(slab);
}

void Grid::add_to_masks(const Slab& slab) {
    const Cells cells = slab.cells();
    slab_cells_ |= cells;
    if (slab.phase == SlabPhase::Matched) matched_slab_cells_ |= cells;
    if (slab.phase == SlabPhase::Falling) {
        falling_slab_cells_ |= cells;
        ++falling_slabs_;
    }
}

void Grid::remove_from_masks(const Slab& slab) {
    const Cells cells = slab.cells();
    slab_cells_ -= cells;
    matched_slab_cells_ -= cells;
    falling_slab_cells_ -= cells;
    if (slab.phase == SlabPhase::Falling) --falling_slabs_;
}

void Grid::push_row(const ColourRow& row) {
    for (Cells* cells : {&blocks_, &slab_cells_, &falling_slab_cells_, &matched_slab_cells_,
                         &swapping_, &hovering_, &dropping_, &matched_, &clearing_, &popped_,
                         &committed_, &doomed_, &fresh_}) {
        *cells = cells->up();
    }
    for (Cells& cells : colour_bits_) cells = cells.up();
    std::copy_backward(timers_.begin(), timers_.end() - Cell::row_stride, timers_.end());
    combos_.move_up();
    for (Slab& slab : slabs_) ++slab.bottom;
    for (int column = 1; column <= board_columns; ++column) {
        place(Cell(Row{1}, Column{column}), row[column - 1]);
    }
}

bool Grid::can_swap(Cell left) const {
    const Cells pair = Cells(left) | Cells(left.right());
    if (!pair.meets(blocks_)) return false;
    if (pair.meets(hovering_ | matched_ | slab_cells_ | committed_)) return false;
    if (pair.up().meets(hovering_)) return false;
    if ((pair & blocks_) == pair) return true;

    const auto is_block_swapping_with_a_gap = [&](Cells two) {
        return two.any() && (two - swapping_).empty() && two.meets(blocks_) &&
               (two - blocks_).any();
    };
    return !is_block_swapping_with_a_gap(pair.down()) &&
           (left.row() == visible_rows || !is_block_swapping_with_a_gap(pair.up()));
}

void Grid::start_swap(Cell left, Frame now) {
    const Cells pair = Cells(left) | Cells(left.right());
    blocks_.swap_pair(left);
    for (Cells& cells : colour_bits_) cells.swap_pair(left);
    combos_.swap_pair(left);
    swapping_ |= pair;
    dropping_ -= pair;
    doomed_ -= pair;
    timers_[left.index()] = timers_[left.right().index()] = now + swap_frames - 1;

    const Cells gaps = Cells::up_to(grid_rows) - occupied();
    const Cells unsupported = blocks_ & (gaps | dropping_ | falling_slab_cells_).up();
    const Cells covered = (gaps & occupied().down()) - Cells::row(visible_rows);
    committed_ = (committed_ - pair) | (pair & (unsupported | covered));
    stir();
}

}  // namespace panelfall
