#include "tests/rules/table.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {

TEST_CASE("a swap starts on the next frame and takes four") {
    Table table({"12...."});
    REQUIRE(table.swap(Row{1}, Column{1}));
    CHECK(table.board() == picture({"12...."}));
    table.step();
    CHECK(table.board() == picture({"21...."}));
    table.wait(2);
    CHECK(table.phases() == picture({"ss...."}));
    table.step();
    CHECK(table.phases() == picture({"ww...."}));
    CHECK(table.stack.tally().swaps == 1);
}

TEST_CASE("a swap needs a block, and no garbage or matched block") {
    Table table({"[]....",  //
                 "31112."});
    CHECK_FALSE(table.swap(Row{2}, Column{4}));
    CHECK_FALSE(table.swap(Row{2}, Column{2}));
    CHECK_FALSE(table.swap(Row{1}, Column{4}));
    CHECK(table.swap(Row{1}, Column{5}));
}

TEST_CASE("no swap is allowed before frame 2") {
    Table table(Stack(parse_board("12...."), {}));
    CHECK_FALSE(table.swap(Row{1}, Column{1}));
    CHECK_FALSE(table.swap(Row{1}, Column{1}));
    CHECK(table.swap(Row{1}, Column{1}));
}

TEST_CASE("a block swapped over a gap cannot be swapped back") {
    Table table({"1.....",  //
                 "2....."});
    table.swap(Row{2}, Column{1});
    table.step();
    CHECK_FALSE(table.swap(Row{2}, Column{1}));
    table.settle();
    CHECK(table.board() == picture({"21...."}));
}

TEST_CASE("a gap swapped under a block cannot be swapped back") {
    Table table({"1.....",  //
                 "2....."});
    table.swap(Row{1}, Column{1});
    table.step();
    CHECK_FALSE(table.swap(Row{1}, Column{1}));
    table.settle();
    CHECK(table.board() == picture({"12...."}));
}

TEST_CASE("two blocks can be swapped back while they slide") {
    Table table({"12...."});
    table.swap(Row{1}, Column{1});
    CHECK_FALSE(table.swap(Row{1}, Column{1}));
    CHECK(table.swap(Row{1}, Column{1}));
    table.settle();
    CHECK(table.board() == picture({"12...."}));
}

TEST_CASE("nothing is swapped in under a hovering block") {
    Table table({"1.....",  //
                 "2.3..."});
    table.swap(Row{2}, Column{1});
    table.wait(5);
    REQUIRE(table.phases() == picture({".h....", "w.w..."}));
    CHECK_FALSE(table.swap(Row{1}, Column{2}));
}

TEST_CASE("no block is swapped with a gap over another such swap") {
    Table table({"..2...",  //
                 "1.3..."});
    table.swap(Row{1}, Column{2});
    table.step();
    CHECK_FALSE(table.swap(Row{2}, Column{2}));
}

TEST_CASE("a dropping block can be caught") {
    Table table({"1.....",  //
                 "2.....",  //
                 "3.....",  //
                 "4....."});
    table.swap(Row{4}, Column{1});
    table.play_through(14);
    REQUIRE(table.swap(Row{3}, Column{1}));
    table.settle();
    CHECK(table.board() == picture({"1.....",  //
                                    "3.....",  //
                                    "42...."}));
}

}  // namespace panelfall
