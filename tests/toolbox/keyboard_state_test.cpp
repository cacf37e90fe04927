#include "game/toolbox/keyboard_state.hpp"

#include "tests/support/catch.hpp"

namespace panelfall {

TEST_CASE("a held key is pressed on its first frame only") {
    KeyboardState keys;
    keys.record_press(Key::X);
    CHECK(keys.is_down(Key::X));
    CHECK(keys.was_pressed(Key::X));
    CHECK_FALSE(keys.was_pressed(Key::Z));

    keys.end_frame();
    keys.record_press(Key::X);  // auto-repeat
    CHECK(keys.is_down(Key::X));
    CHECK_FALSE(keys.was_pressed(Key::X));

    keys.record_release(Key::X);
    CHECK(keys.was_released(Key::X));
    keys.end_frame();
    CHECK_FALSE(keys.was_released(Key::X));
}

TEST_CASE("taps within one frame all count, in order") {
    KeyboardState keys;
    const std::vector taps{Key::Up, Key::Left, Key::Up};
    for (const Key key : taps) {
        keys.record_press(key);
        keys.record_release(key);
    }
    CHECK(keys.presses() == taps);
    CHECK(keys.was_released(Key::Up));
    CHECK_FALSE(keys.is_down(Key::Up));
}

TEST_CASE("releasing a key that was not down is no release") {
    KeyboardState keys;
    keys.record_release(Key::A);
    CHECK_FALSE(keys.was_released(Key::A));
}

TEST_CASE("typed text is the printable characters of any script, repeats included") {
    KeyboardState keys;
    for (const char32_t character : U"aa\b\r\t\x1B\x7F\x85 ö漢😀") keys.record_text(character);
    CHECK(keys.typed() == U"aa ö漢😀");
    keys.end_frame();
    CHECK(keys.typed().empty());
}

TEST_CASE("Ctrl and Meta type nothing, but AltGr does") {
    const auto types_with = [](std::initializer_list<Key> held) {
        KeyboardState keys;
        for (const Key key : held) keys.record_press(key);
        keys.record_text(U'@');
        return !keys.typed().empty();
    };
    CHECK_FALSE(types_with({Key::LeftCtrl}));
    CHECK_FALSE(types_with({Key::RightCtrl}));
    CHECK_FALSE(types_with({Key::LeftMeta}));
    CHECK_FALSE(types_with({Key::RightMeta, Key::LeftCtrl, Key::LeftAlt}));
    CHECK(types_with({Key::LeftCtrl, Key::RightAlt}));
    CHECK(types_with({Key::LeftShift}));
}

TEST_CASE("clearing forgets held keys too") {
    KeyboardState keys;
    keys.record_press(Key::Z);
    keys.record_text(U'z');
    const bool until_released = GENERATE(false, true);
    until_released ? keys.clear_until_released() : keys.clear();
    CHECK_FALSE(keys.is_down(Key::Z));
    CHECK_FALSE(keys.was_pressed(Key::Z));
    CHECK(keys.typed().empty());
    keys.record_release(Key::Z);
    CHECK_FALSE(keys.was_released(Key::Z));
}

TEST_CASE("a key held through the intro does nothing until it is pressed anew") {
    KeyboardState keys;
    const auto strike = [&](Key key, char32_t character) {
        keys.record_press(key);
        keys.record_text(character);
    };
    strike(Key::E, U'e');
    keys.clear_until_released();
    strike(Key::E, U'e');  // auto-repeat
    strike(Key::N, U'n');
    CHECK(keys.presses() == std::vector{Key::N});
    CHECK(keys.typed() == U"n");

    keys.record_release(Key::E);
    strike(Key::E, U'e');
    CHECK(keys.typed() == U"ne");
}

TEST_CASE("every key is found again by its name, in any case") {
    for (std::size_t i = 0; i + 1 < key_count; ++i) {
        CHECK(key_named(key_name(static_cast<Key>(i))) == static_cast<Key>(i));
    }
    CHECK(key_name(Key::Num7) == "7");
    CHECK(key_name(Key::Down) == "Down");
    CHECK(key_named("leftSHIFT") == Key::LeftShift);
    CHECK_FALSE(key_named("Unknown"));
    CHECK_FALSE(key_named(""));
}

}  // namespace panelfall
