#include "engine/rules/rewards.hpp"
#include "tests/rules/table.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {

using Type = Event::Type;

TEST_CASE("a match flashes, pops in reading order and empties with the last pop") {
    Table table({"1.....",  //
                 "1.....",  //
                 "21...."});
    const auto state = [&] { return table.stack.grid().block(Cell(Row{1}, Column{1}))->state(); };
    table.swap(Row{1}, Column{1});
    table.play_through(6);
    CHECK(state() == BlockState::Waiting);
    table.step();
    CHECK(state() == BlockState::Matched);
    CHECK(table.stack.freeze() == 38 + 15 + 3 * 8);
    table.play_through(59);
    CHECK(state() == BlockState::Matched);
    table.step();
    CHECK(state() == BlockState::Clearing);
    table.play_through(68);
    CHECK(table.phases() == picture({"x.....", "c.....", "cw...."}));
    table.settle();
    CHECK(table.frames_of(Type::BlockPopped) == std::vector{68, 76, 84});
    CHECK(table.frames_of(Type::MatchCompleted) == std::vector{84});
    CHECK(table.stack.score() == 30);
    CHECK(table.stack.stop() == 0);
}

TEST_CASE("all lines of one frame are one match, connected or not") {
    Table table({"121122"});
    table.swap_and_settle(Row{1}, Column{1});
    CHECK(table.board() == picture({"2...22"}));

    Table both({"112122"});
    both.swap_and_settle(Row{1}, Column{3});
    CHECK(both.values_of(Type::MatchStarted) == std::vector{6});
    CHECK(both.stack.score() == 60 + 50);
    CHECK(both.sent == "5x1 ");
}

TEST_CASE("lines do not wrap round the edge, and colourless blocks never match") {
    Table table({"1.....",  //
                 "999911"});
    table.settle();
    CHECK(table.frames_of(Type::MatchStarted).empty());
}

TEST_CASE("shock blocks earn metal slabs, which leave last") {
    Table table({"8888.."});
    table.settle();
    CHECK(table.sent == "3x1 6x1m 6x1m ");
}

TEST_CASE("a match turns the bottom row of the slabs it touches, and of their kind beyond") {
    Table table({"{====}",  //
                 "[=====",  //
                 "=====]",  //
                 "[=]...",  //
                 "111234"});
    CHECK(table.phases() == picture({"wwwwww", "mmmmmm", "MMMMMM", "MMM...", "MMMwww"}));
    table.settle();
    CHECK(table.frames_of(Type::SlabsTurned) == std::vector{38 + 15 + 8 * (3 + 15)});
    CHECK(table.board() == picture({"{====}",  //
                                    "[====]",  //
                                    "999999",  //
                                    "999234"}));
}

TEST_CASE("garbage shows its colours one cell at a time, and a blinded copy has only those") {
    GivenRows inside;
    inside.push_back({2, 3, 4, 5, 6, 7});
    Table table(Stack(parse_board("[=]... 111..."), {}, Supply({}, inside)));
    const auto known = [&] {
        const Grid grid = table.stack.blinded().grid();
        return std::vector<int>{grid.colour(Cell(Row{2}, Column{1})),
                                grid.colour(Cell(Row{2}, Column{2})),
                                grid.colour(Cell(Row{2}, Column{3}))};
    };
    table.play_through(38 + 15 + 8 * 4 - 1);
    CHECK(known() == std::vector{9, 9, 9});
    table.step();
    CHECK(known() == std::vector{9, 9, 4});
    table.settle();
    CHECK(table.board() == picture({"234..."}));
}

TEST_CASE("a match of 72 is scored, paid and cleared") {
    Table table(Stack(parse_board(std::string(72, '1')), {}));
    table.settle();
    CHECK(table.values_of(Type::MatchStarted) == std::vector{72});
    CHECK(table.stack.score() == 720 + 1330);
    CHECK(table.stack.tally().garbage_sent == 8 * 6);
    CHECK(table.board().empty());
}

TEST_CASE("the score stops at 99,999") {
    Table table((Stack()));
    // One board cannot earn that much, so the same stack is dealt the same match again and again.
    for (int round = 0; round < 51; ++round) {
        table.settle();
        for (const Cell cell : Cells::visible()) table.stack.place(cell, 1);
    }
    CHECK(table.stack.score() == max_score);
}

TEST_CASE("scores and attacks follow their tables") {
    CHECK(match_score(3, 0) == 0);
    CHECK(match_score(4, 2) == 20 + 50);
    CHECK(match_score(17, 13) == 390 + 1800);
    CHECK(match_score(30, 14) == 1330);
    CHECK(match_score(3, 100) == 0);

    const auto widths = [](int size) {
        return std::vector<int>(attack_widths(size).begin(), attack_widths(size).end());
    };
    CHECK(widths(3).empty());
    CHECK(widths(7) == std::vector{6});
    CHECK(widths(8) == std::vector{3, 4});
    CHECK(widths(11) == std::vector{5, 6});
    CHECK(widths(13).size() == 3);
    CHECK(widths(19).size() == 4);
    CHECK(widths(20).size() == 6);
    CHECK(widths(26).size() == 6);
    CHECK(widths(27).size() == 8);
}

TEST_CASE("stop time depends on the kind of match and on danger") {
    const Level modern = Level::modern(5);
    CHECK(stop_frames(modern, 3, false, 0, true) == 0);
    CHECK(stop_frames(modern, 5, false, 0, false) == -3 + 12 * 5);
    CHECK(stop_frames(modern, 3, true, 20, false) == 68 + 12 * 13);
    CHECK(stop_frames(modern, 9, false, 0, true) == 68 + 12 * 3);
    CHECK(stop_frames(modern, 3, true, 4, true) == 128 + 12 * 3);
    CHECK(stop_frames(modern, 3, true, 5, true) == 128 + 12 * 5);

    const Level classic = Level::classic(Difficulty::Normal, 1, true);
    CHECK(stop_frames(classic, 4, false, 0, false) == 120);
    CHECK(stop_frames(classic, 3, true, 2, false) == 180);
    CHECK(stop_frames(classic, 4, false, 0, true) == 420);
}

}  // namespace panelfall
