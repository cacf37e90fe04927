#include "game/extras/gallows/gallows_screen.hpp"

#include "tests/game_support/test_app.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {

TEST_CASE("Galgenraten is won by typing or by clicking") {
    TestApp game;
    game.context().settings().language = Language::German;
    const GallowsGame& gallows = game.open<GallowsScreen>(5).game();
    CHECK(game.shows("Neues Wort"));
    CHECK_FALSE(game.shows(gallows.noun().spelling));
    const bool by_mouse = GENERATE(false, true);
    if (by_mouse) {
        for (const char32_t letter : gallows.word()) {
            game.click(GallowsScreen::letter_area(letter).centre());
        }
    } else {
        game.type(gallows.noun().spelling);
    }
    CHECK(game.shows("Gewonnen!"));
    by_mouse ? game.click_on("Nächstes Wort") : game.press(Key::Enter);
    CHECK(game.shows("Seed 6"));
    CHECK(gallows.tried().empty());
}

TEST_CASE("a lost game of Galgenraten names its word") {
    TestApp game;
    game.context().settings().language = Language::German;
    const GallowsGame& gallows = game.open<GallowsScreen>(5).game();
    for (const char32_t letter : GallowsGame::alphabet) {
        if (gallows.word().find(letter) == std::u32string::npos) game.type(to_utf8({&letter, 1}));
    }
    CHECK(game.shows("Verloren – das Wort war " + gallows.noun().spelling));
    CHECK(game.shows("Falsch geraten"));
}

TEST_CASE("umlauts are reached with the arrow keys, a pad or the mouse") {
    TestApp game;
    const GallowsGame& gallows = game.open<GallowsScreen>(5).game();
    game.press({Key::Left, Key::Left, Key::Space});
    game.press(PadInput::HatLeft);
    game.press(PadInput::A);
    game.click_on("Ä");
    CHECK(gallows.tried() == U"ÜÖÄ");
}

TEST_CASE("a letter that is bound to a control only guesses itself") {
    TestApp game;
    game.context().settings().bindings.rebind(Seat::Solo, Control::Right, Key::D);
    const GallowsGame& gallows = game.open<GallowsScreen>(5).game();
    game.press({Key::Right, Key::X, Key::D});
    CHECK(gallows.tried().empty());
    game.press(Key::Space);
    CHECK(gallows.tried() == U"A");
}

TEST_CASE("a key pressed during the intro never becomes a guess, even if it is held on") {
    TestApp game;
    game.app().begin_with_intro();
    const GallowsGame& gallows = game.open<GallowsScreen>(5).game();
    for (int frame = 0; frame < 400; ++frame) {
        game.devices().keyboard.record_press(Key::E);
        game.devices().keyboard.record_text(U'e');
        game.step();
    }
    REQUIRE(game.title() == "Hangman");
    game.release(Key::E);
    game.type("n");
    CHECK(gallows.tried() == U"N");
}

}  // namespace panelfall
