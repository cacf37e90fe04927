#include "game/screens/title/title_screen.hpp"

#include <utility>

namespace panelfall {

TitleScreen::TitleScreen(Context& context, bool with_intro)
    : Screen(context), menu_(context), attraction_(context), drops_logo_(with_intro) {
    using enum Action;
    constexpr Seconds longest_gap{1.5};
    sequences_.add("ex", {Up, Up, Down, Down, Left, Right, Left, Right}, longest_gap);
    sequences_.add("next theme", {Up, Right, Down, Left, Up, Right, Down, Left}, longest_gap);
    sequences_.add("drop the logo", {Left, Left, Right, Right}, longest_gap);
}

void TitleScreen::update() {
    if (std::exchange(drops_logo_, false)) {
        logo_time_ = {};
        context().sound().play(Sound::Logo);
    }
    logo_time_ += frame_time;
    attraction_.update();
    listen_for_sequences();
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
        drops_logo_ = true;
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
    attraction_.draw(canvas);
    draw_logo(canvas, context().theme(), {layout_area.centre().x, 98}, 80,
              static_cast<float>(logo_time_.count()));
    menu_.draw(canvas);
}

}  // namespace panelfall
