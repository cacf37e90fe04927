#include "engine/formats/errors.hpp"
#include "game/screens/menus/start.hpp"
#include "game/screens/settings/settings_screen.hpp"
#include "game/screens/title/title_screen.hpp"
#include "tests/game_support/test_app.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {

TEST_CASE("the menu works from the first frame of the logo's intro") {
    TestApp game;
    game.open<TitleScreen>(true);
    game.press({Key::Up, Key::Enter});
    CHECK(game.title() == "closed");
}

TEST_CASE("a key sequence on the title unlocks ex for good") {
    TestApp game;
    game.open<TitleScreen>(false);
    game.press({Key::Up, Key::Up, Key::Up, Key::Down, Key::Down, Key::Left, Key::Right, Key::Left});
    const bool hesitates = GENERATE(false, true);
    if (hesitates) game.step(120);
    game.press(Key::Right);
    game.restart();
    CHECK(game.context().progress().of(ex_unlocked) == (hesitates ? 0 : 1));
}

TEST_CASE("two turns of the arrows on the title change the theme") {
    TestApp game;
    game.open<TitleScreen>(false);
    for (int turn = 0; turn < 2; ++turn) game.press({Key::Up, Key::Right, Key::Down, Key::Left});
    CHECK(game.context().settings().theme == "lagoon");
}

TEST_CASE("settings apply at once, and are saved on leaving their screen") {
    TestApp game;
    game.open<SettingsScreen>();
    const Color accent = game.context().theme().accent;
    for (const char* const label : {"Language", "Bild", "Design", "Fenstergröße", "Zurück"}) {
        game.click_on(label);
    }
    CHECK(game.context().theme().accent != accent);

    Store store(game.home().path() / "config", [](const Text&) {});
    const Settings saved = load_settings(store, {});
    CHECK(saved.language == Language::German);
    CHECK(saved.theme == "lagoon");
    CHECK(saved.window_width == 640);
}

TEST_CASE("a control is rebound for one player") {
    TestApp game;
    game.open<SettingsScreen>();
    for (const char* const label : {"Controls", "Player 2", "Swap"}) game.click_on(label);
    const Bindings& bindings = game.context().settings().bindings;
    Bindings expected;

    SECTION("to a key") {
        game.press({Key::Unknown, Key::M});
        expected.of(Seat::Two, Control::Swap).keys = {Key::M};
    }
    SECTION("to a button") {
        game.press(PadInput::Y);
        expected.of(Seat::Two, Control::Swap).pad = {PadInput::Y};
    }
    SECTION("not to Escape") {
        game.press(Key::Escape);
    }
    SECTION("not after a long wait") {
        game.step(400);
    }
    CHECK(game.title() == "Player 2");
    CHECK(bindings == expected);

    for (const char* const label : {"Back", "Restore the defaults", "Restore"})
        game.click_on(label);
    CHECK(bindings == Bindings());
}

TEST_CASE("an unknown mode is refused with the list of modes") {
    TestApp game;
    Launch launch;
    launch.target = "endles";
    CHECK_THROWS_WITH(start(game.app(), launch),
                      ContainsSubstring("endles") && ContainsSubstring("galgenraten"));
}

}  // namespace panelfall
