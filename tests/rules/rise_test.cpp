#include "tests/rules/table.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

Table topped_out_table(int level) {
    std::string board;
    for (int row = 0; row < visible_rows; ++row) board += "9.....";
    Table table(Stack(parse_board(board), {Level::modern(level)}));
    table.stack.start_rising();
    return table;
}

}  // namespace

TEST_CASE("the stack rises a row in one period of its speed") {
    Table table = dealt();
    const ColourRow preview = table.stack.preview();
    table.wait(rise_period(17));
    CHECK(table.frames_of(Event::Type::RowAdded) == std::vector{rise_period(17) - 1});
    for (const Cell cell : Cells::row(1))
        CHECK(table.stack.grid().colour(cell) == preview[cell.column() - 1]);
    CHECK(table.stack.cursor().position() == Position(Row{8}, Column{3}));
}

TEST_CASE("a tap of raise brings in one whole row, for a point") {
    Table table = dealt();
    table.step({key::raise});
    table.wait(15);
    CHECK(table.frames_of(Event::Type::RowAdded) == std::vector{15});
    CHECK(table.stack.score() == 1);
    CHECK_FALSE(table.stack.is_raising());
}

TEST_CASE("stop time holds the rise, and raising ends it") {
    Table table = dealt(Level::modern(11));
    table.stack.set_stop_and_shake(100, 0);
    table.wait(50);
    CHECK(table.stack.rise() == rise_steps);
    CHECK(table.stack.stop() == 50);
    table.step({key::raise});
    CHECK(table.stack.stop() == 0);
}

TEST_CASE("a topped-out stack loses when its health runs out, but not while it shakes") {
    Table table = topped_out_table(5);
    table.wait(60);
    CHECK(table.frames_of(Event::Type::PlayerLost) == std::vector{50});

    Table shaken = topped_out_table(10);
    shaken.stack.set_stop_and_shake(0, 20);
    shaken.wait(60);
    CHECK(shaken.frames_of(Event::Type::PlayerLost) == std::vector{20});
}

TEST_CASE("raising into the top loses at once, whatever the health") {
    Table table = dealt(Level::modern(1));
    while (!table.stack.has_lost()) table.step({key::raise});
    CHECK(table.stack.grid().is_topped_out());
    CHECK(table.stack.health() > 100);
}

TEST_CASE("timed levels speed up every 900 frames, up to 99") {
    Level level = Level::modern(1);
    level.speed = 97;
    Table table({"1....."}, RuleSet::Cascade, level);
    table.wait(3000);
    CHECK(table.frames_of(Event::Type::SpeedRose) == std::vector{900, 1800});
    CHECK(table.stack.speed() == max_speed);
}

TEST_CASE("counted levels speed up with their quota of blocks") {
    Table table({"222...",  //
                 "111333"},
                RuleSet::Cascade, Level::classic(Difficulty::Hard, 1, true));
    table.settle();
    CHECK(table.stack.speed() == 2);
}

}  // namespace panelfall
