#include "game/screens/play/human_player.hpp"

namespace panelfall {

std::optional<InputMethod> HumanPlayer::reaches_for(const Context& context,
                                                    const BoardView& view) const {
    if (Input{context.input().keys(seat_)}.holds(key::directions | key::swap)) {
        return InputMethod::Keys;
    }
    const Mouse& mouse = context.input().mouse();
    if ((mouse.left.was_pressed || mouse.right.was_pressed) && mouse.is_over(view.well())) {
        return InputMethod::Pointer;
    }
    return std::nullopt;
}

Input HumanPlayer::input(const Context& context, const BoardView& view, const Stack& stack) {
    const Mouse& mouse = context.input().mouse();
    const Input keys{context.input().keys(seat_)};
    if (mouse.left.was_pressed || mouse.right.was_pressed) has_mouse_ = mouse.is_over(view.well());
    if (stack.input_method() == InputMethod::Keys && keys.holds(key::directions | key::swap)) {
        drag_.let_go();
        return keys;
    }
    const bool mouse_raises = has_mouse_ && (mouse.right.is_down || mouse.right.was_pressed);
    return drag_.input(view, stack,
                       {.position = mouse.position,
                        .was_pressed = mouse.left.was_pressed,
                        .is_down = mouse.left.is_down,
                        .raises = mouse_raises || keys.holds(key::raise)});
}

std::vector<Hint> HumanPlayer::hints() const {
    return {{SeatControl{seat_, Control::Up}, {"Move", "Bewegen"}},
            {SeatControl{seat_, Control::Swap}, {"Swap", "Tauschen"}},
            {SeatControl{seat_, Control::Raise}, {"Raise", "Heben"}}};
}

}  // namespace panelfall
