#include "tests/rules/table.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {

TEST_CASE("a held direction moves once, and then every frame after the repeat delay") {
    const int delay = GENERATE(1, 4, 10);
    Table table(Stack(Grid(), {.repeat_delay = delay}));
    table.wait(delay + 2, {key::down});
    CHECK(table.frames_of(Event::Type::CursorMoved) == std::vector{0, delay, delay + 1});
}

TEST_CASE("of two directions the first counts, and the cursor stays on the board") {
    Table table = dealt();
    table.wait(40, {key::up | key::down | key::left});
    CHECK(table.stack.cursor().position() == Position(Row{11}, Column{3}));
    table.wait(40, {key::left | key::right});
    CHECK(table.stack.cursor().position() == Position(Row{11}, Column{1}));
    table.wait(40, {key::down});
    table.wait(40, {key::right});
    CHECK(table.stack.cursor().position() == Position(Row{1}, Column{5}));
    CHECK(table.stack.tally().presses == 6);
}

TEST_CASE("the countdown walks the cursor in, and allows no swap or rise") {
    Table table = dealt(Level::modern(11), InputMethod::Keys, true);
    table.wait(33);
    CHECK(table.stack.cursor().position() == Position(Row{7}, Column{3}));
    table.wait(countdown_frames - 33, {key::down | key::swap | key::raise});
    CHECK(table.stack.tally().swaps == 0);
    CHECK(table.stack.rise() == rise_steps);
    table.wait(2, {key::swap});
    CHECK(table.frames_of(Event::Type::SwapStarted) == std::vector{countdown_frames + 1});
}

TEST_CASE("a cursor that starts locked ignores keys before frame 33") {
    Table table(Stack({.countdown = false, .cursor_starts_locked = true}, {}));
    table.wait(34, {key::down});
    CHECK(table.frames_of(Event::Type::CursorMoved) == std::vector{33});
}

TEST_CASE("a pointer swaps when it is dragged to another column") {
    Table table(Stack(parse_board("123..."), {.input_method = InputMethod::Pointer}));
    table.wait(2);
    table.step(Input::pointer({Row{1}, Column{3}}));
    CHECK(table.board() == picture({"123..."}));
    table.step(Input::pointer({Row{1}, Column{2}}));
    CHECK(table.board() == picture({"132..."}));
    table.step(Input::pointer({}));
    table.step(Input::pointer({Row{1}, Column{1}}));
    CHECK(table.board() == picture({"132..."}));
    CHECK(table.stack.tally().presses == 2);
}

}  // namespace panelfall
