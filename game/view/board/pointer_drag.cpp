#include "game/view/board/pointer_drag.hpp"

#include <cmath>

namespace panelfall {

Input PointerDrag::input(const BoardView& view, const Stack& stack, const Hand& hand) {
    if (hand.was_pressed) {
        pressed_at_ = view.position_at(hand.position, stack);
        grip_ = Grip::Taking;
    }
    if (hand.is_down || hand.was_pressed) {
        const Rect well = view.well();
        const float columns = std::floor((hand.position.x - well.x) / well.width * board_columns);
        target_column_ = std::clamp(1 + static_cast<int>(columns), 1, board_columns);
    }
    if (grip_ == Grip::None) return Input::pointer({}, hand.raises);
    return Input::pointer(grip_ == Grip::Taking ? take(stack) : follow(stack, hand.is_down),
                          hand.raises);
}

Position PointerDrag::take(const Stack& stack) {
    // Going straight from one cell to another would be a swap.
    if (stack.cursor().position().is_somewhere()) return {};
    if (!pressed_at_.is_somewhere() || pressed_at_.row > stack.cursor().ceiling()) {
        grip_ = Grip::None;
        return {};
    }
    grip_ = stack.grid().blocks().contains(pressed_at_.cell()) ? Grip::Block : Grip::Gap;
    return pressed_at_;
}

Position PointerDrag::follow(const Stack& stack, bool is_down) {
    const Grid& grid = stack.grid();
    const Position held = stack.cursor().position();
    const auto let_go = [this] {
        grip_ = Grip::None;
        return Position();
    };
    if (!held.is_somewhere()) return let_go();
    if (grip_ == Grip::Block && !(grid.blocks() - grid.matched()).contains(held.cell())) {
        return let_go();
    }
    if (held.column == target_column_) return is_down ? held : let_go();

    const int next = held.column + (target_column_ > held.column ? 1 : -1);
    const Cell left(Row{held.row}, Column{std::min<int>(held.column, next)});
    if (stack.frame() <= stack.start_frame() + 1 || !grid.can_swap(left)) {
        return is_down ? held : let_go();
    }
    const bool is_sliding =
        grid.swapping().contains(held.cell()) && grid.frames_left(held.cell(), stack.frame()) > 0;
    return is_sliding ? held : Position(Row{held.row}, Column{next});
}

}  // namespace panelfall
