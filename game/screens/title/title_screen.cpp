#include "game/screens/title/title_screen.hpp"

#include <cmath>

#include "game/screens/menus/main_menu.hpp"
#include "game/view/board/block_art.hpp"
#include "game/view/logo.hpp"
#include "game/view/look.hpp"

namespace panelfall {

TitleScreen::TitleScreen(Context& context, bool with_intro)
    : Screen(context),
      menu_(context, {300, 214, 360, 410}, 51),
      logo_time_(with_intro ? 0 : 2 * logo_arrival_seconds) {
    fill_main_menu(context, menu_);
    using enum Action;
    constexpr Seconds longest_gap{1.5};
    sequences_.add("ex", {Up, Up, Down, Down, Left, Right, Left, Right}, longest_gap);
    sequences_.add("next theme", {Up, Right, Down, Left, Up, Right, Down, Left}, longest_gap);
    sequences_.add("drop the logo", {Left, Left, Right, Right}, longest_gap);
}

void TitleScreen::update() {
    if (logo_time_ == Seconds::zero()) context().sound().play(Sound::Logo);
    logo_time_ += frame_time;
    listen_for_sequences();
    if (context().input().pressed(Action::Back)) menu_.select(menu_.size() - 1);
    menu_.update();
}

void TitleScreen::listen_for_sequences() {
    for (const Action action :
         {Action::Up, Action::Down, Action::Left, Action::Right, Action::Confirm}) {
        if (!context().input().pressed(action)) continue;
        for (const std::string& sequence : sequences_.input(action, Seconds(context().seconds()))) {
            answer(sequence);
        }
    }
}

void TitleScreen::answer(const std::string& sequence) {
    if (sequence == "drop the logo") {
        logo_time_ = {};
        return;
    }
    context().sound().play(Sound::Unlock);
    if (sequence == "ex") {
        context().progress().raise(std::string(ex_unlocked));
        context().tell({"The EX difficulty is unlocked.", "Die Stufe EX ist freigeschaltet."});
        return;
    }
    const auto names = theme_names(context().theme_folder());
    std::string& theme = context().settings().theme;
    theme = names[(std::ranges::find(names, theme) - names.begin() + 1) % names.size()];
}

void TitleScreen::draw(Canvas& canvas) const {
    const Theme& theme = context().theme();
    draw_logo(canvas, theme, {layout_area.centre().x, 98}, 80,
              static_cast<float>(logo_time_.count()));
    menu_.draw(canvas);
    // Quit, the last, goes without a block.
    for (std::size_t row = 0; row + 1 < menu_.size(); ++row) {
        const Rect place = menu_.place_of(row);
        const float hop = row == menu_.selected()
                              ? std::abs(std::sin(4 * static_cast<float>(logo_time_.count())))
                              : 0;
        draw_block(canvas, theme, static_cast<Colour>(row + 1),
                   Rect::around({place.x + 26, place.centre().y}, 32, 32), {.hop = hop});
    }
    canvas.text(menu_.help(), {layout_area.centre().x, 648},
                {.size = 21, .color = theme.text, .align = Align::Centre, .max_width = 880});
}

}  // namespace panelfall
