#include "game/screens/play/choice_screen.hpp"

#include "game/view/look.hpp"
#include "game/widgets/menu_screen.hpp"

namespace panelfall {
namespace {

constexpr Rect choice_panel{60, 116, 540, 536};
constexpr Rect choice_rows{80, 222, 500, 340};

}  // namespace

ChoiceScreen::ChoiceScreen(Context& context, Text heading, Text description)
    : Screen(context),
      heading_(std::move(heading)),
      description_(std::move(description)),
      menu_(context, choice_rows) {}

void ChoiceScreen::update() {
    if (!leave_on_back(context())) menu_.update();
}

void ChoiceScreen::draw(Canvas& canvas) const {
    const Theme& theme = context().theme();
    draw_heading(canvas, theme, heading_);
    draw_panel(canvas, theme, choice_panel);
    const auto write = [&](const Text& words, float middle, const TextStyle& style) {
        const float height = canvas.paragraph_height(words, choice_rows.width, style);
        canvas.paragraph(words, {choice_rows.x, middle - height / 2}, choice_rows.width, style);
    };
    write(description_, 168, {.size = 23, .color = theme.text, .align = Align::Centre});
    menu_.draw(canvas);
    write(menu_.help(), 600, {.size = 19, .color = theme.dim_text, .align = Align::Centre});
    draw_side(canvas);
}

Text ChoiceScreen::title() const {
    return Text{"{}: setup", "{}: Auswahl"}.with(heading_);
}

std::vector<Hint> ChoiceScreen::hints() const {
    std::vector<Hint> hints = menu_.hints();
    hints.push_back(back_hint());
    return hints;
}

}  // namespace panelfall
