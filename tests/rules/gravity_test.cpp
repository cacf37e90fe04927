#include "tests/rules/table.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {

TEST_CASE("a block over a gap hovers, drops a row a frame and lands") {
    Table table({"1.....",  //
                 "2.....",  //
                 "3....."});
    table.swap(Row{3}, Column{1});
    table.play_through(6 + Level::modern(5).hover - 1);
    CHECK(table.phases() == picture({".h....", "w.....", "w....."}));
    CHECK(table.stack.grid().block(Cell(Row{3}, Column{2}))->state() == BlockState::Falling);
    table.step();
    CHECK(table.phases() == picture({"wf....", "w....."}));
    table.step();
    CHECK(table.phases() == picture({"w.....", "wf...."}));
    table.step();
    CHECK(table.phases() == picture({"w.....", "ww...."}));
}

TEST_CASE("a column hovers and falls as one") {
    Table table({"1.....",  //
                 "2.....",  //
                 "3....."});
    table.swap(Row{1}, Column{1});
    table.play_through(6);
    CHECK(table.phases() == picture({"h.....", "h.....", ".w...."}));
    table.settle();
    CHECK(table.board() == picture({"1.....",  //
                                    "23...."}));
}

TEST_CASE("a block falls when the match beneath it clears, and is tracked until it settles") {
    Table table({".2....",  //
                 "1131.."});
    table.swap(Row{1}, Column{3});
    table.play_through(84);
    CHECK(table.phases() == picture({".H....", "...w.."}));
    table.settle();
    CHECK(table.phases() == picture({".w.w.."}));
    CHECK(table.board() == picture({".2.3.."}));
}

TEST_CASE("a block that drops onto a hovering one waits with it") {
    Table table({"1.....",  //
                 "2.....",  //
                 "3.....",  //
                 "4.5...",  //
                 "5.4..."});
    table.swap(Row{5}, Column{1});
    table.play_through(7);
    table.swap(Row{2}, Column{2});
    table.play_through(17);
    CHECK(table.phases() == picture({"w.....", "wh....", "wh....", "w.w..."}));
}

TEST_CASE("a slab drops without hovering, and takes its riders along") {
    Table table({"3.....",  //
                 "[]....",  //
                 ".1....",  //
                 ".2...."});
    table.swap(Row{2}, Column{2});
    table.step();
    CHECK(table.phases() == picture({"f.....", "ffs...", ".w...."}));
    table.settle();
    CHECK(table.board() == picture({"3.....",  //
                                    "[]....",  //
                                    ".21..."}));
}

TEST_CASE("a slab rests on a single block") {
    Table table({"[====]",  //
                 "1....2"});
    table.swap_and_settle(Row{1}, Column{1});
    CHECK(table.board() == picture({"[====]",  //
                                    ".1...2"}));
}

TEST_CASE("slabs above the grid fall and land like any other") {
    std::string tower = "[]....";
    for (int slab = 0; slab < 20; ++slab) tower += "[====]";
    Table table(Stack(parse_board(tower + "......1....."), {}));
    table.settle();
    CHECK(table.board() == board_text(parse_board(tower + "1.....")));
}

TEST_CASE("a given slab that drops gives no shake") {
    Table table({"[====]",  //
                 "......",  //
                 "1....."});
    CHECK(table.values_of(Event::Type::SlabsLanded) == std::vector{0});
    CHECK(table.stack.shake() == 0);
}

TEST_CASE("with a hover of no frames, blocks still fall") {
    Level level = Level::modern(5);
    level.hover = level.garbage_hover = level.flash = level.face = 0;
    Table table({".2....",  //
                 "[]....",  //
                 "1131.."},
                RuleSet::Cascade, level);
    table.swap_and_settle(Row{1}, Column{3});
    CHECK(table.board() == picture({".2....",  //
                                    "99.3.."}));
}

}  // namespace panelfall
