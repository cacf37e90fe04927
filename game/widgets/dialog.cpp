#include "game/widgets/dialog.hpp"

#include "game/view/look.hpp"
#include "game/widgets/menu_screen.hpp"

namespace panelfall {
namespace {

constexpr Rect dialog_rows{260, 300, 440, 400};

}  // namespace

Dialog::Dialog(Context& context, Text heading, Text message)
    : Screen(context),
      heading_(std::move(heading)),
      message_(std::move(message)),
      menu_(context, dialog_rows) {}

Dialog& Dialog::answer(Text label, std::function<void()> action) {
    menu_.button(std::move(label), [this, action = std::move(action)] {
        context().pop();
        if (action) action();
    });
    return *this;
}

void Dialog::update() {
    if (leave_on_back(context())) return;
    if (context().input().pressed(Action::Pause)) return context().pop();
    menu_.update();
}

void Dialog::draw(Canvas& canvas) const {
    constexpr float width = 540;
    constexpr float margin = 30;
    constexpr float heading_height = 86;
    const Theme& theme = context().theme();
    const TextStyle style{.size = 21, .color = theme.dim_text, .align = Align::Centre};
    const float message_height =
        message_.empty() ? 0 : canvas.paragraph_height(message_, width - 2 * margin, style) + 24;
    const Rect panel =
        Rect::around({layout_area.centre().x, hint_bar_top / 2}, width,
                     heading_height + message_height + menu_.used_area().height + margin + 6);
    menu_.set_area(
        dialog_rows.moved({0, panel.y + heading_height + message_height - dialog_rows.y}));

    draw_veil(canvas);
    draw_panel(canvas, theme, panel);
    canvas.text(
        heading_, {panel.centre().x, panel.y + 46},
        {.size = 36, .color = theme.text, .align = Align::Centre, .max_width = width - 2 * margin});
    canvas.paragraph(message_, {panel.x + margin, panel.y + heading_height - 4}, width - 2 * margin,
                     style);
    menu_.draw(canvas);
}

std::vector<Hint> Dialog::hints() const {
    std::vector<Hint> hints = menu_.hints();
    hints.push_back(back_hint());
    return hints;
}

}  // namespace panelfall
