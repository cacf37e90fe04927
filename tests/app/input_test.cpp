#include "tests/app/probe_screen.hpp"
#include "tests/game_support/test_app.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

using Frames = std::vector<int>;

struct Probed {
    Probed() { game.open<ProbeScreen>(probe); }

    void tap(Key key) {
        game.devices().keyboard.record_press(key);
        game.devices().keyboard.record_release(key);
    }

    Probe probe;
    TestApp game;
};

}  // namespace

TEST_CASE_METHOD(Probed, "each default key sets its bit on the frame of the press") {
    const auto [key, bit] = GENERATE(table<Key, int>({{Key::Up, 8},
                                                      {Key::Down, 4},
                                                      {Key::Left, 2},
                                                      {Key::Right, 1},
                                                      {Key::Space, 16},
                                                      {Key::X, 16},
                                                      {Key::Z, 32},
                                                      {Key::LeftShift, 32},
                                                      {Key::RightShift, 32}}));
    game.press(key);
    tap(key);
    game.step(2);
    CHECK(probe.solo == Frames{bit, 0, bit, 0});
}

TEST_CASE_METHOD(Probed, "a held swap key swaps once, whatever its auto-repeat sends") {
    game.hold(Key::Space);
    game.hold(Key::Space);
    game.hold(Key::X);
    game.step();
    CHECK(probe.solo == Frames{16, 0, 16, 0});
}

TEST_CASE_METHOD(Probed, "of two directions held, the newer one counts") {
    game.hold(Key::Left);
    game.hold(Key::Right);
    game.hold(Key::Down);
    game.release(Key::Down);
    game.release(Key::Right);
    game.release(Key::Left);
    CHECK(probe.solo == Frames{2, 1, 4, 1, 2, 0});
}

TEST_CASE_METHOD(Probed, "taps within one frame all count, in order") {
    for (const Key key : {Key::Up, Key::Up, Key::Left, Key::Space, Key::Right}) tap(key);
    game.step(6);
    CHECK(probe.solo == Frames{8, 0, 8, 2 + 16, 1, 0});
}

TEST_CASE_METHOD(Probed, "two players at one keyboard have keys of their own") {
    for (const Key key : {Key::W, Key::Left, Key::Enter, Key::LeftShift}) tap(key);
    game.step();
    CHECK(probe.one == Frames{8 + 32});
    CHECK(probe.two == Frames{2 + 16});
}

TEST_CASE_METHOD(Probed, "a pad works when plugged in late, and lets go when unplugged") {
    Pad& pad = game.devices().pads[0];
    game.step();
    pad.record_connection(true);
    pad.record(PadInput::RightShoulder, true);
    game.step(2);
    pad.record_connection(false);
    game.step();
    pad.record_connection(true);
    pad.record_axis(PadAxis::HatY, -1);
    game.step();
    CHECK(probe.solo == Frames{0, 32, 32, 0, 8});
}

TEST_CASE_METHOD(Probed, "a stick that hovers at its threshold moves the cursor once") {
    for (const float tilt : {0.3F, 0.62F, 0.58F, 0.62F, 0.2F, -1.F}) {
        game.devices().pads[0].record_axis(PadAxis::StickX, tilt);
        game.step();
    }
    CHECK(probe.solo == Frames{0, 1, 1, 1, 0, 2});
}

TEST_CASE_METHOD(Probed, "each of two players has a pad, and they can change over") {
    game.press(PadInput::A, 0);
    game.press(PadInput::HatUp, 1);
    game.context().settings().first_pad_is_player_two = true;
    game.press(PadInput::A, 0);
    CHECK(probe.one == Frames{16, 0, 0, 0, 0, 0});
    CHECK(probe.two == Frames{0, 0, 8, 0, 16, 0});
}

TEST_CASE_METHOD(Probed, "raise does not stay on when it is released in another window") {
    game.hold(Key::Z);
    game.devices().pads[0].record(PadInput::LeftShoulder, true);
    game.app().lose_focus();
    game.step();
    CHECK(probe.solo == Frames{32, 0});
    CHECK(probe.focus_losses == 1);
}

TEST_CASE_METHOD(Probed, "a held direction repeats in menus after a third of a second") {
    game.hold(Key::Down);
    game.step(18);
    CHECK(probe.downs == 1);
    game.step(41);
    CHECK(probe.downs == 12);
}

TEST_CASE_METHOD(Probed, "a hint shows the device in use, and a click presses it") {
    CHECK(game.shown_text() == "probe\nU\nUndo\n");
    game.press(PadInput::X);
    CHECK(game.shown_text() == "probe\nX\nUndo\n");
    game.click_on("Undo");
    CHECK(probe.undos == 2);
}

TEST_CASE("rebinding leaves no control without a key, and no key on two controls") {
    Bindings bindings;
    bindings.rebind(Seat::One, Control::Up, Key::Left);
    CHECK(bindings.of(Seat::One, Control::Up).keys == std::vector{Key::Left});
    CHECK(bindings.of(Seat::Two, Control::Left).keys == std::vector{Key::W});
    CHECK(bindings.of(Seat::Solo, Control::Left) == Bindings().of(Seat::Solo, Control::Left));

    bindings.rebind(Seat::Solo, Control::Raise, PadInput::B);
    CHECK(bindings.of(Seat::Solo, Control::Swap).pad == std::vector{PadInput::A});
    CHECK(bindings.of(Seat::One, Control::Swap) == Bindings().of(Seat::One, Control::Swap));
}

TEST_CASE_METHOD(Probed, "the arrow keys keep their meaning in menus when they are rebound") {
    game.context().settings().bindings.rebind(Seat::Solo, Control::Down, Key::Up);
    game.press(Key::Up);
    CHECK(probe.solo == Frames{4, 0});
    CHECK(probe.downs == 0);
    game.press(Key::Down);
    CHECK(probe.downs == 1);
}

}  // namespace panelfall
