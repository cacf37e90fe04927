#include "game/widgets/menu_screen.hpp"

#include "game/view/look.hpp"

namespace panelfall {

MenuScreen::MenuScreen(Context& context, Text heading, float width)
    : Screen(context),
      heading_(std::move(heading)),
      menu_(context, {layout_area.centre().x - width / 2, 130, width, 450}) {}

void MenuScreen::update() {
    if (!leave_on_back(context())) menu_.update();
}

void MenuScreen::draw(Canvas& canvas) const {
    const Theme& theme = context().theme();
    draw_heading(canvas, theme, heading_);
    Rect panel = menu_.used_area().inset(-20);
    const float help_top = panel.bottom() - 4;
    constexpr float help_height = 62;
    bool has_help = false;
    for (std::size_t row = 0; row < menu_.size() && !has_help; ++row) {
        has_help = static_cast<bool>(menu_.row(row).help);
    }
    panel.height += has_help ? help_height : 3;
    draw_panel(canvas, theme, panel);
    menu_.draw(canvas);

    const TextStyle style{.size = 19, .color = theme.dim_text, .align = Align::Centre};
    const float width = panel.width - 40;
    const Text help = menu_.help();
    const float spare = help_height - canvas.paragraph_height(help, width, style);
    canvas.paragraph(help, {panel.x + 20, help_top + spare / 2 - 2}, width, style);
}

std::vector<Hint> MenuScreen::hints() const {
    std::vector<Hint> hints = menu_.hints();
    hints.push_back(back_hint());
    return hints;
}

bool leave_on_back(Context& context) {
    const UserInput& input = context.input();
    if (!input.pressed(Action::Back) && !input.mouse().right.was_pressed) return false;
    context.sound().play(Sound::MenuBack);
    context.pop();
    return true;
}

}  // namespace panelfall
