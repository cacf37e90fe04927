#include "game/screens/settings/rebind_screen.hpp"

#include "game/view/look.hpp"

namespace panelfall {

RebindScreen::RebindScreen(Context& context, Seat seat, Control control, Text control_name)
    : Screen(context), seat_(seat), control_(control), control_name_(std::move(control_name)) {}

void RebindScreen::update() {
    const UserInput& input = context().input();
    Bindings& bindings = context().settings().bindings;
    if (patience_.advance(frame_time) || input.pressed(Action::Pause) ||
        input.mouse().left.was_pressed || input.mouse().right.was_pressed) {
        leave(Sound::MenuBack);
    } else if (const auto pad_input = input.pad_press()) {
        bindings.rebind(seat_, control_, *pad_input);
        leave(Sound::MenuConfirm);
    } else if (!input.keyboard().presses().empty()) {
        const Key key = input.keyboard().presses().front();
        if (key == Key::Unknown || key == Key::F11) {
            context().tell({"That key cannot be used.", "Diese Taste lässt sich nicht belegen."});
            context().sound().play(Sound::MenuRefused);
            patience_.restart();
            return;
        }
        bindings.rebind(seat_, control_, key);
        leave(Sound::MenuConfirm);
    }
}

void RebindScreen::leave(Sound sound) {
    context().sound().play(sound);
    context().pop();
}

void RebindScreen::draw(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const Rect panel = Rect::around({layout_area.centre().x, hint_bar_top / 2}, 540, 200);
    draw_veil(canvas);
    draw_panel(canvas, theme, panel);
    canvas.text(control_name_, {panel.centre().x, panel.y + 52},
                {.size = 40, .color = theme.accent, .align = Align::Centre});
    canvas.text({"Press a key, or a button on the pad.", "Drück eine Taste, auch gern am Pad."},
                {panel.centre().x, panel.y + 110},
                {.size = 23, .color = theme.text, .align = Align::Centre});
    draw_gauge(canvas, {panel.x + 60, panel.bottom() - 46, panel.width - 120, 10},
               static_cast<float>(patience_.fraction_left()), theme.accent);
}

std::vector<Hint> RebindScreen::hints() const {
    return {{Action::Pause, {"Cancel", "Abbrechen"}}};
}

}  // namespace panelfall
