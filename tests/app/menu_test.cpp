#include "game/widgets/menu_screen.hpp"
#include "game/widgets/text_entry_screen.hpp"
#include "tests/game_support/test_app.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

struct FilledMenu {
    FilledMenu() {
        menu.button("Start", [this] { ++starts; });
        menu.choice("Rules", {"one", "two", "three"}, rules);
        menu.slider("Volume", volume, 0, 100, 10);
        menu.button("Secret", [this] { starts = -1; }).visible_if([this] { return is_on; });
        menu.toggle("Switch", is_on);
        menu.field("Name", name, 3);
    }

    int starts = 0;
    int rules = 0;
    int volume = 50;
    bool is_on = false;
    std::string name;
    TestApp game;
    Menu& menu = game.open<MenuScreen>("Menu").menu();
};

}  // namespace

TEST_CASE_METHOD(FilledMenu, "a menu works with keys alone") {
    game.press({Key::Enter, Key::Down, Key::Left, Key::Down, Key::Right, Key::Down, Key::Space});
    game.press({Key::Down, Key::Enter});
    game.type("Anna");
    game.press({Key::Enter, Key::Escape});
    CHECK(std::tie(starts, rules, volume, is_on, name) == std::tuple(1, 2, 60, true, "Ann"));
    CHECK(game.title() == "closed");
}

TEST_CASE_METHOD(FilledMenu, "a menu works with a pad alone") {
    using enum PadInput;
    for (const PadInput input : {A, HatDown, HatLeft, StickDown, StickRight, HatDown, A, HatDown, A,
                                 A, HatRight, A, HatUp, HatLeft, A, B}) {
        game.press(input);
    }
    CHECK(std::tie(starts, rules, volume, is_on, name) == std::tuple(1, 2, 60, true, "Ab"));
    CHECK(game.title() == "closed");
}

TEST_CASE_METHOD(FilledMenu, "a menu works with the mouse alone") {
    for (const char* const label :
         {"Start", "Rules", "50", "Switch", "Name", "Ö", "l", "Done", "Back"}) {
        game.click_on(label);
    }
    CHECK(std::tie(starts, rules, volume, is_on, name) == std::tuple(1, 1, 100, true, "Öl"));
    CHECK(game.title() == "closed");
}

TEST_CASE_METHOD(FilledMenu, "a slider follows a drag, also beyond its row") {
    const Rect row = menu.place_of(2);
    game.move_mouse({row.right() - 100, row.centre().y});
    game.devices().mouse.left.record(true);
    game.step();
    game.move_mouse({0, 0});
    CHECK(volume == 0);
    CHECK(menu.selected() == 2);
}

TEST_CASE_METHOD(FilledMenu, "Backspace takes back a whole character, and Escape everything") {
    game.click_on("Name");
    game.type("é");
    game.press(Key::Backspace);
    CHECK(game.top<TextEntryScreen>()->entered().empty());
    game.type("x");
    game.press(Key::Escape);
    CHECK(name.empty());
}

TEST_CASE_METHOD(FilledMenu, "a long menu scrolls, and a held key stops at its end") {
    for (int row = 0; row < 100; ++row) menu.button("Row " + std::to_string(row), [] {});
    game.hold(Key::Down);
    game.step(600);
    CHECK(game.shows("Row 99"));
    CHECK_FALSE(game.shows("Start"));
    game.release(Key::Down);
    game.press(Key::Down);
    CHECK(game.shows("Start"));

    game.devices().mouse.wheel = -10;
    game.step(2);
    CHECK(game.shows("Row 25"));
    game.click({menu.used_area().right() + 8, menu.used_area().bottom() - 1});
    CHECK(game.shows("Row 99"));
}

TEST_CASE_METHOD(FilledMenu, "a stored choice that is out of range is brought into it") {
    int stored = 99;
    menu.choice("Level", {"low", "high"}, stored);
    CHECK(game.shows("high"));
}

TEST_CASE_METHOD(FilledMenu, "a row may rebuild its menu, and a disabled one does nothing") {
    menu.button("Rebuild", [this] {
        menu.clear();
        menu.button("Locked", [this] { ++starts; }).enabled(false);
    });
    game.click_on("Rebuild");
    game.click_on("Locked");
    CHECK(starts == 0);
}

}  // namespace panelfall
