#include "game/extras/dance/dance_screen.hpp"

#include "tests/game_support/test_app.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

constexpr std::array dance_keys{Key::Left, Key::Down, Key::Up, Key::Right};

Key key_for(Arrow arrow) {
    return dance_keys[static_cast<int>(arrow)];
}

}  // namespace

TEST_CASE("a round of Dance Combo is won with the arrows, WASD, a pad or the mouse") {
    const std::string device = GENERATE("arrows", "letters", "pad", "mouse");
    CAPTURE(device);
    TestApp game;
    const DanceGame& dance = game.open<DanceScreen>(9).game();
    CHECK(game.shows("Seed 9"));
    for (int combo = 0; combo < 10; ++combo) {
        for (const Arrow arrow : dance.arrows()) {
            using enum PadInput;
            const auto index = static_cast<int>(arrow);
            if (device == "arrows") game.press(key_for(arrow));
            if (device == "letters") game.press(std::array{Key::A, Key::S, Key::W, Key::D}[index]);
            if (device == "pad") game.press(std::array{HatLeft, HatDown, HatUp, HatRight}[index]);
            if (device == "mouse") game.click(DanceScreen::button_area(arrow).centre());
        }
        REQUIRE(dance.phase() == DanceGame::Phase::Hit);
        game.step(61);
    }
    CHECK(game.shows("Round over"));
    CHECK(game.shows("10 of 10 in time – a new best!"));
    const int score = dance.score();

    device == "mouse" ? game.click_on("New round") : game.press(Key::Enter);
    CHECK(dance.round() == 2);

    game.restart();
    CHECK(game.open<DanceScreen>(1).game().best_score() == score);
}

TEST_CASE("Dance Combo speaks German through a lost round") {
    TestApp game;
    game.context().settings().language = Language::German;
    const DanceGame& dance = game.open<DanceScreen>(9).game();
    game.press(dance.arrows()[0] == Arrow::Up ? Key::Down : Key::Up);
    CHECK(game.shows("Daneben!"));
    CHECK(game.context().sound().waiting_effects().back().first == Sound::DanceMiss);
    game.step(4 * 60);
    CHECK(game.shows("Zu langsam!"));
    game.step(70 * 60);
    CHECK(game.shows("Runde vorbei"));
    CHECK(game.shows("Neue Runde"));
    CHECK_FALSE(dance.is_won());
    game.press(Key::Escape);
    CHECK(game.title() == "closed");
}

TEST_CASE("steps within one frame count in the order of pressing") {
    TestApp game;
    const DanceGame& dance = game.open<DanceScreen>(GENERATE(1, 2, 3)).game();
    for (const Arrow arrow : dance.arrows()) {
        game.devices().keyboard.record_press(key_for(arrow));
        game.devices().keyboard.record_release(key_for(arrow));
    }
    game.step();
    CHECK(dance.phase() == DanceGame::Phase::Hit);
}

TEST_CASE("Escape and a loss of focus pause the dance, hesitation included") {
    TestApp game;
    const DanceGame& dance = game.open<DanceScreen>(9).game();
    game.press(key_for(dance.arrows()[0]));
    GENERATE(false, true) ? game.app().lose_focus() : game.press(Key::Escape);
    game.step(600);
    CHECK(game.title() == "Paused");
    SECTION("and it goes on where it was") {
        game.click_on("Resume");
        game.press(key_for(dance.arrows()[1]));
        CHECK(dance.arrows_done() == 2);
    }
    SECTION("or is left") {
        game.click_on("Leave");
        CHECK(game.title() == "closed");
    }
}

}  // namespace panelfall
