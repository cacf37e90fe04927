#include "game/view/board/pointer_drag.hpp"

#include <cmath>
#include <utility>

namespace panelfall {
namespace {

bool allows_swap(const Stack& stack, Position left) {
    return stack.frame() > stack.start_frame() + 1 && stack.grid().can_swap(left.cell());
}

}  // namespace

Input PointerDrag::input(const BoardView& view, const Stack& stack, const Hand& hand) {
    if (hand.was_pressed) {
        held_ = view.position_at(hand.position, stack);
        holds_block_ = stack.grid().blocks().contains(held_.cell());
        has_pointed_ = false;
        rows_added_ = stack.tally().rows_added;
    }
    if (hand.is_down || hand.was_pressed) {
        const Rect well = view.well();
        const float columns = std::floor((hand.position.x - well.x) / well.width * board_columns);
        target_column_ = std::clamp(1 + static_cast<int>(columns), 1, board_columns);
    }
    if (held_.is_somewhere()) keep_hold(stack, hand.is_down || hand.was_pressed);

    if (stack.input_method() == InputMethod::Pointer) {
        return Input::pointer(held_.is_somewhere() ? point(stack) : Position(), hand.raises);
    }
    const std::uint8_t keys = held_.is_somewhere() ? press_keys(stack) : 0;
    return {static_cast<std::uint8_t>(keys | (hand.raises ? key::raise : 0))};
}

void PointerDrag::keep_hold(const Stack& stack, bool is_down) {
    held_.row += stack.tally().rows_added - std::exchange(rows_added_, stack.tally().rows_added);
    if (held_.row < 1 || held_.row > stack.cursor().ceiling()) return let_go();
    if (stack.pending_swap().is_somewhere()) return;
    const Grid& grid = stack.grid();
    if (holds_block_ && !(grid.blocks() - grid.matched()).contains(held_.cell())) return let_go();
    // A flick goes on after the button is up, for as long as nothing is in its way.
    if (!is_down && (held_.column == target_column_ || !allows_swap(stack, next_swap()))) let_go();
}

Position PointerDrag::next_swap() const {
    return {Row{held_.row}, Column{held_.column - (target_column_ < held_.column ? 1 : 0)}};
}

bool PointerDrag::may_swap_now(const Stack& stack) const {
    const Grid& grid = stack.grid();
    const bool is_sliding =
        grid.swapping().contains(held_.cell()) && grid.frames_left(held_.cell(), stack.frame()) > 0;
    return held_.column != target_column_ && !is_sliding && !stack.pending_swap().is_somewhere() &&
           allows_swap(stack, next_swap());
}

Position PointerDrag::point(const Stack& stack) {
    if (has_pointed_) {
        if (stack.cursor().position() == held_ && may_swap_now(stack)) move_on();
        return held_;
    }
    // Going straight from one cell to another would be a swap.
    has_pointed_ = !stack.cursor().position().is_somewhere();
    return has_pointed_ ? held_ : Position();
}

std::uint8_t PointerDrag::press_keys(const Stack& stack) {
    const Position cursor = stack.cursor().position();
    Position goal = next_swap();
    if (held_.column == target_column_) {
        goal.column = std::clamp<int>(cursor.column, held_.column - 1, held_.column);
    }
    if (cursor == goal) {
        if (!may_swap_now(stack)) return 0;
        move_on();
        return key::swap;
    }
    const std::uint8_t along = goal.column > cursor.column ? key::right : key::left;
    const std::uint8_t across = goal.row > cursor.row ? key::up : key::down;
    // A key moves the cursor at once only if it was up on the frame before.
    if (goal.column != cursor.column && !stack.last_input().holds(along)) return along;
    if (goal.row != cursor.row && !stack.last_input().holds(across)) return across;
    return 0;
}

}  // namespace panelfall
