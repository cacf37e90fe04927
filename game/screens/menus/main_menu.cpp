#include "game/screens/menus/main_menu.hpp"

#include <cmath>

#include "game/screens/lessons/lessons.hpp"
#include "game/screens/menus/menu_pages.hpp"
#include "game/screens/settings/settings_screen.hpp"
#include "game/view/board/block_art.hpp"
#include "game/view/easing.hpp"

namespace panelfall {
namespace {

constexpr Rect main_menu_area{300, 214, 360, 408};
constexpr float main_menu_pitch = 51;
constexpr Seconds page_turn{0.18};

}  // namespace

MainMenu::MainMenu(Context& context)
    : context_(context), menu_(context, main_menu_area, main_menu_pitch) {
    show_first_page();
}

void MainMenu::show_first_page() {
    page_ = {};
    menu_.clear();
    menu_.set_area(main_menu_area);
    add_page({"One player", "Einzelspiel"}, fill_solo_page)
        .explained({"Endless, time attack, stage clear, the daily game and training.",
                    "Endlos, auf Zeit, Etappen, das Spiel des Tages und Training."});
    add_page({"Versus", "Duell"}, fill_versus_page)
        .explained({"Against the CPU, a friend beside you, or online.",
                    "Gegen die CPU, zu zweit an einem Rechner oder online."});
    add_page({"Puzzles", "Rätsel"}, fill_puzzle_page)
        .explained({"Clear the board in a few swaps, or make a puzzle of your own.",
                    "Räum das Feld mit wenigen Zügen ab, oder bau ein eigenes Rätsel."});
    menu_.button({"Lessons", "Lektionen"}, [this] { open_lessons(context_); })
        .explained(
            {"From the first swap to garbage chains.", "Vom ersten Tausch bis zur Müllkette."});
    add_page({"Your games", "Deine Spiele"}, fill_archive_page)
        .explained({"Replays and high scores.", "Aufnahmen und Bestenlisten."});
    add_page("Extras", fill_extras_page)
        .explained({"Two small games for a break.", "Zwei kleine Spiele für zwischendurch."});
    menu_.button({"Settings", "Einstellungen"}, [this] { context_.push<SettingsScreen>(); })
        .explained({"Controls, picture, sound and language.", "Steuerung, Bild, Ton und Sprache."});
    menu_.button({"Quit", "Beenden"}, [this] { context_.quit(); })
        .explained({"See you soon.", "Bis bald."});
}

MenuRow& MainMenu::add_page(const Text& label, FillPage fill) {
    return menu_.button(label, [this, label, fill] {
        page_ = label;
        page_row_ = menu_.selected();
        turning_ = Timer(page_turn);
        menu_.clear();
        menu_.set_area(main_menu_area.moved({0, main_menu_pitch}).intersection(main_menu_area));
        fill(context_, menu_);
        menu_.button({"Back", "Zurück"}, [this] { turn_back(); });
    });
}

void MainMenu::turn_back() {
    show_first_page();
    menu_.select(page_row_);
    turning_ = Timer(page_turn);
}

void MainMenu::update() {
    turning_.advance(frame_time);
    const UserInput& input = context_.input();
    if (!input.pressed(Action::Back) && !input.mouse().right.was_pressed) return menu_.update();
    context_.sound().play(Sound::MenuBack);
    if (page_.empty()) {
        menu_.select(menu_.size() - 1);
    } else {
        turn_back();
    }
}

void MainMenu::draw(Canvas& canvas) const {
    const Theme& theme = context_.theme();
    const float arrival = ease_out(1 - static_cast<float>(turning_.fraction_left()));
    const auto fading = canvas.faded(0.3F + 0.7F * arrival);
    const auto sliding = canvas.translated({(page_.empty() ? -30.F : 30.F) * (1 - arrival), 0});
    const float middle = main_menu_area.centre().x;
    canvas.text(page_, {middle, main_menu_area.y + 18},
                {.size = 32, .color = theme.text, .align = Align::Centre});
    menu_.draw(canvas);
    // The last row leaves, and goes without a block.
    const auto bounce = static_cast<float>(std::abs(std::sin(4 * context_.seconds())));
    for (std::size_t row = 0; row + 1 < menu_.size(); ++row) {
        const Rect place = menu_.place_of(row);
        draw_block(canvas, theme, static_cast<Colour>(row + 1),
                   Rect::around({place.x + 24, place.centre().y}, 31, 31),
                   {.hop = row == menu_.selected() ? bounce : 0});
    }
    canvas.text(menu_.help(), {middle, 652},
                {.size = 21, .color = theme.text, .align = Align::Centre, .max_width = 900});
}

std::vector<Hint> MainMenu::hints() const {
    std::vector<Hint> hints = menu_.hints();
    if (!page_.empty()) hints.push_back(back_hint());
    return hints;
}

}  // namespace panelfall
