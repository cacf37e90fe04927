#include <cmath>

#include "game/app/frame_pacer.hpp"
#include "game/app/window_size.hpp"
#include "game/widgets/dialog.hpp"
#include "tests/app/probe_screen.hpp"
#include "tests/game_support/test_app.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {

TEST_CASE("ten seconds are 600 steps at any frame rate, and the loop sleeps between them") {
    const double hertz = GENERATE(12.0, 40.0, 59.94, 60.0, 144.0, 1e6);
    FramePacer pacer;
    int steps = 0;
    int turns = 0;
    for (Seconds now{}; now < Seconds(10); ++turns) {
        const int due = pacer.steps_due(now);
        steps += due;
        // Showing a frame waits for the display's next refresh.
        now = due == 0 ? now + pacer.until_next_step(now)
                       : Seconds((std::floor(now.count() * hertz + 1e-6) + 1) / hertz);
    }
    CHECK(std::abs(steps - 600) <= std::ceil(60 / hertz));
    CHECK(turns <= 2 * 601);
}

TEST_CASE("a jittery 60 Hz display gets one step a frame") {
    FramePacer pacer;
    for (int frame = 0; frame < 600; ++frame) {
        REQUIRE(pacer.steps_due(frame * frame_time + Seconds(frame % 2 * 0.002 - 0.001)) == 1);
    }
}

TEST_CASE("a stall does not fast-forward the game") {
    FramePacer pacer;
    CHECK(pacer.steps_due(Seconds(0)) == 1);
    CHECK(pacer.steps_due(Seconds(30)) <= 6);
    CHECK(pacer.steps_due(Seconds(30) + frame_time) <= 2);
}

TEST_CASE("the window opens within the desktop") {
    CHECK(window_size({0, 0}, {1366, 768}).height == 640);
    CHECK(window_size({0, 0}, {600, 1024}).width <= 600);
    CHECK(window_size({500, 900}, {1366, 768}).height == 768);
    CHECK(window_size({500, 900}, {1920, 1080}).height == 900);
    CHECK(window_size({1, 1}, {1920, 1080}).width == 320);
}

TEST_CASE("only the top screen runs, and each is told once that it closes") {
    Probe lower;
    Probe upper;
    TestApp game;
    game.open<ProbeScreen>(lower);
    game.open<ProbeScreen>(upper);
    game.step(3);
    CHECK(lower.solo.empty());
    CHECK(upper.solo.size() == 3);

    SECTION("on leaving it") {
        game.context().pop();
        game.step();
        CHECK(upper.closes == 1);
        CHECK(lower.returns == 1);
        CHECK(lower.closes == 0);
    }
    SECTION("when the program ends") {
        game.app().close();
        game.step();
        game.app().close();
        CHECK(game.app().phase() == App::Phase::Closed);
        CHECK(upper.closes == 1);
        CHECK(lower.closes == 1);
        CHECK(lower.returns == 0);
    }
}

TEST_CASE("a dialog shows the screen below, which does not fade in again afterwards") {
    Probe probe;
    TestApp game;
    game.open<ProbeScreen>(probe);
    bool has_agreed = false;
    game.open<Dialog>("Sure?").answer("No").answer("Yes", [&] { has_agreed = true; });
    CHECK(game.shows("probe"));
    game.click_on("Yes");
    CHECK(has_agreed);
    CHECK(game.title() == "Probe");
    CHECK(game.app().phase() == App::Phase::Showing);
}

TEST_CASE("a still screen is drawn again only for input or a message") {
    Probe probe;
    probe.is_still = true;
    TestApp game;
    game.open<ProbeScreen>(probe);
    const auto is_idle_after = [&](int frames) {
        game.step(frames);
        game.draw();
        game.step(60);
        return !game.app().needs_drawing();
    };
    CHECK(is_idle_after(30));
    game.press(Key::Down);
    CHECK(game.app().needs_drawing());
    CHECK(is_idle_after(0));
    game.context().tell("Saved");
    CHECK_FALSE(is_idle_after(30));
    CHECK(game.shows("Saved"));
    CHECK(is_idle_after(120));
    CHECK_FALSE(game.shows("Saved"));
}

TEST_CASE("nothing typed or held during the intro reaches the first screen") {
    Probe probe;
    TestApp game;
    game.context().push<ProbeScreen>(probe);
    game.app().begin_with_intro();
    game.type("e");
    game.hold(Key::U);
    CHECK(game.app().phase() == App::Phase::Intro);
    SECTION("when it runs out") {
        game.step(120);
    }
    SECTION("when it is skipped") {
        game.press(Key::Enter);
    }
    game.hold(Key::U);
    CHECK(game.title() == "Probe");
    CHECK(probe.typed.empty());
    CHECK(probe.undos == 0);
}

}  // namespace panelfall
