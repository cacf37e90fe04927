#include "engine/search/solver/rest_state.hpp"

#include "engine/formats/board_text.hpp"

// The shortcuts here rest on one fact. Without slabs, a block that can match is already where it
// will end up, so if the board has no line once all has fallen, it had none on the way.

namespace panelfall {

std::uint64_t garbage_hash(const PuzzleGame& game) {
    const Stack& stack = game.stack();
    std::uint64_t hash = stack.incoming().size() << 8 | stack.supply().given_garbage_rows();
    for (const Slab& slab : game.grid().slabs()) {
        hash = mix_hash(hash, std::uint64_t{slab.height} << 16 | slab.bottom << 8 | slab.left << 5 |
                                  slab.width << 2 | slab.metal << 1 | slab.matches_off_screen);
    }
    return hash;
}

RestState::RestState(const PuzzleGame& game)
    : game_(&game),
      layout_(game.grid()),
      garbage_hash_(garbage_hash(game)),
      is_steady_(game.waits_for() == StartTiming::Immediately &&
                 floating_blocks(game.grid()).empty()) {
    if (game.waits_for() != StartTiming::Immediately) garbage_hash_ = ~garbage_hash_;
}

Cells RestState::swaps() const {
    Cells pairs = layout_.unlike_pairs();
    if (!is_steady_) pairs |= layout_.blocks() & layout_.blocks().left();
    const Cells slabs = game_->grid().slab_cells();
    return pairs - slabs - slabs.left();
}

bool RestState::moves_two_blocks(Cell left) const {
    const Cells blocks = layout_.blocks();
    return blocks.contains(left) && blocks.contains(left.right());
}

bool RestState::is_predictable(Cell left) const {
    return is_steady_ && (game_->grid().slabs().empty() || moves_two_blocks(left));
}

RestState RestState::after(Cell left, PuzzleGame& room) const {
    if (is_predictable(left)) {
        RestState next = *this;
        next.layout_.swap(left);
        if (!moves_two_blocks(left)) next.layout_.collapse();
        if (next.layout_.lines().empty()) return next;
    }
    room = *game_;
    for (const Cell cell : layout_.differences(Layout(game_->grid()))) {
        room.place(cell, layout_.colour(cell));
    }
    room.place_cursor(Position(left));
    room.step({key::swap});
    room.settle();
    return RestState(room);
}

bool RestState::may_win_with(Cell left) const {
    if (!is_predictable(left)) return true;
    Layout next = layout_;
    next.swap(left);
    if (moves_two_blocks(left)) {
        // Nothing falls before this match, so it is the first, and just these blocks.
        const Cells match = next.lines();
        if (match.empty() || !game_->grid().slabs().empty()) return match.any();
        next.remove(match);
        if (next.coloured().empty()) return true;
    }
    next.collapse();
    return next.lines().any();
}

}  // namespace panelfall
