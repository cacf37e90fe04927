#include "tests/rules/table.hpp"
#include "tests/support/catch.hpp"

// The cascade rules have a case for each idea in tests/cascades.

namespace panelfall {

TEST_CASE("independent runs are two Combos under cascade, and one under arcade") {
    const auto finished = [](RuleSet rules) {
        Table table({"2....5",  //
                     "1....4",  //
                     "31..46",  //
                     "122554"},
                    rules);
        table.swap(Row{2}, Column{1});
        table.play_through(21);
        table.swap_and_settle(Row{2}, Column{5});
        return std::pair(table.values_of(Event::Type::ComboFinished), table.sent);
    };
    CHECK(finished(RuleSet::Cascade) == std::pair(std::vector{1, 1}, std::string("6x1 6x1 ")));
    CHECK(finished(RuleSet::Arcade) == std::pair(std::vector{2}, std::string("6x2 ")));
}

TEST_CASE("a link scores its chain, and the chain ends with its Combo") {
    Table table({"..2...",  //
                 "221131"});
    table.swap(Row{1}, Column{5});
    table.play_through(95);
    CHECK(table.stack.chain() == 2);
    CHECK(table.stack.score() == 30 + 50);
    CHECK(table.stack.stop() == 68 + 12 * 2);
    table.settle();
    CHECK(table.stack.chain() == 0);
}

TEST_CASE("what would start a seventeenth Combo joins the newest") {
    Combos combos;
    int started = 0;
    for (const Cell cell : Cells::up_to(3)) started += combos.track(Cells(cell), 0) != 0 ? 1 : 0;
    CHECK(started == 18);
    CHECK(combos.size() == Combos::capacity);
    CHECK((combos.end() - 1)->tracked().size() == 3);
    CHECK(combos.tracked() == Cells::up_to(3));
}

TEST_CASE("a Combo counts to x100, and earns a slab to match") {
    Combos combos;
    GarbageQueue outgoing;
    const Cells blocks = Cells::row(1);
    combos.join(blocks);
    for (int link = 1; link < 100; ++link)
        combos.earn_chain_row(combos.extend(blocks, {}), outgoing, link);
    CHECK(combos.chain() == 100);
    combos.release(blocks);
    CHECK(combos.finish(outgoing, {}) == 1);
    CHECK(outgoing.pop() == Piece::chain(99, 99));
}

TEST_CASE("a Combo that matches a slab on row 13 finishes, and the idle stack then loses") {
    std::string board = "111234";
    for (int row = 0; row < 11; ++row) board += "999999";
    const RuleSet rules = GENERATE(RuleSet::Cascade, RuleSet::Arcade);
    Grid grid = parse_board(board, rules);
    Slab slab;
    slab.bottom = 13;
    slab.height = 2;
    slab.matches_off_screen = true;
    grid.place(slab);
    Table table(Stack(grid, {}));
    table.stack.start_rising();
    table.wait(600);
    CHECK(table.frames_of(Event::Type::SlabsTurned).size() == 1);
    CHECK(table.stack.grid().combos().empty());
    CHECK(table.stack.has_lost());
}

TEST_CASE("a slab wholly above the screen is left out of a match") {
    std::string board = "[====] 111234";
    for (int row = 0; row < 11; ++row) board += "999999";
    Table table(Stack(parse_board(board), {}));
    table.settle();
    CHECK(table.frames_of(Event::Type::MatchStarted).size() == 1);
    CHECK(table.frames_of(Event::Type::SlabsMatched).empty());
}

}  // namespace panelfall
