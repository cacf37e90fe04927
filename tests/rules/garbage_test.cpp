#include "tests/rules/table.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

std::string drained(GarbageQueue queue) {
    std::string text;
    while (!queue.empty()) {
        const Piece piece = queue.pop();
        text += std::to_string(piece.width()) + "x" + std::to_string(piece.height()) + "@" +
                std::to_string(piece.earned()) + " ";
    }
    return text;
}

}  // namespace

TEST_CASE("an x3 sends one slab of two rows, after its Combo finishes") {
    const RuleSet rules = GENERATE(RuleSet::Cascade, RuleSet::Arcade);
    Table table(
        {"5.....", "2.....", "1.....", "31....", "14....", "23....", "24....", "53....", "54...."},
        rules);
    table.swap_and_settle(Row{6}, Column{1});
    CHECK(table.stack.tally().max_chain == 3);
    CHECK(table.sent == "6x2 ");
    CHECK(table.frames_of(Event::Type::GarbageSent).at(0) >=
          table.frames_of(Event::Type::ComboFinished).at(0));
}

TEST_CASE("chains come first, then plain slabs from the narrowest, then metal") {
    GarbageQueue queue;
    for (const Piece piece :
         {Piece::metal(1), Piece::plain(5, 2), Piece::chain(3, 9), Piece::plain(3, 3),
          Piece::plain(5, 4), Piece::metal(5), Piece::chain(2, 6)}) {
        queue.push(piece);
    }
    CHECK(drained(queue) == "6x2@6 6x3@9 3x1@3 5x1@4 5x1@2 6x1@5 6x1@1 ");
}

TEST_CASE("an open chain slab holds back all but closed ones") {
    GarbageQueue queue;
    OpenSlab first;
    OpenSlab second;
    queue.push(Piece::plain(3, 0));
    CHECK_FALSE(queue.front_may_leave(90));
    CHECK(queue.front_may_leave(91));

    queue.grow(first, 10);
    CHECK_FALSE(queue.front_may_leave(500));
    queue.grow(second, 20);
    queue.close(first);
    queue.grow(second, 30);
    CHECK(queue.front_may_leave(101));
    queue.close(second);
    CHECK(drained(queue) == "6x1@10 6x2@30 3x1@0 ");
}

TEST_CASE("a full queue discards further pieces, but keeps an open slab's place") {
    GarbageQueue queue;
    OpenSlab kept;
    OpenSlab discarded;
    queue.grow(kept, 0);
    for (int i = 0; i < 200; ++i) queue.push(Piece::plain(3, i));
    queue.grow(discarded, 1);
    queue.close(discarded);
    queue.close(kept);
    CHECK(queue.size() == GarbageQueue::capacity);
    CHECK(queue.pop() == Piece::chain(1, 0));
    CHECK(queue.pop() == Piece::plain(3, 126));
}

TEST_CASE("a chain slab stops growing at its greatest height") {
    GarbageQueue queue;
    OpenSlab slab;
    for (int row = 0; row < 5000; ++row) queue.grow(slab, max_frames);
    queue.close(slab);
    const Piece piece = queue.pop();
    CHECK(piece.height() == Piece::max_height);
    CHECK(piece.earned() == max_frames);
}

TEST_CASE("slabs drop in their width's cycle of columns, and shake by their area") {
    Table table({"......"});
    for (int i = 0; i < 3; ++i) table.stack.receive(Piece::plain(3, 0));
    table.stack.receive(Piece::plain(5, 0));
    table.wait(100);
    CHECK(table.board() == picture({"[===].",  //
                                    "[=]...",  //
                                    "[=][=]"}));
    CHECK(table.values_of(Event::Type::SlabsLanded) == std::vector{18, 18, 18, 24});
}

TEST_CASE("a flat piece waits for a busy stack, and a tall one does not") {
    Table table({"111..."});
    table.stack.receive(Piece::plain(3, 0));
    table.wait(10);
    CHECK(table.stack.incoming().size() == 1);
    table.stack.receive(Piece::chain(2, 0));
    table.step();
    CHECK(table.frames_of(Event::Type::SlabDropped) == std::vector{12});
}

TEST_CASE("pieces that arrive together over a tall stack all drop, and never overlap") {
    Table table(
        {"1.....", "2.....", "1.....", "2.....", "1.....", "2.....", "1.....", "2.....", "1....."});
    for (const Piece piece :
         {Piece::chain(12, 0), Piece::plain(3, 0), Piece::plain(4, 0), Piece::metal(0)}) {
        table.stack.receive(piece);
    }
    // Each match against the slab above turns a row of it, which is then taken away.
    for (int round = 0; round < 30 && !table.stack.incoming().empty(); ++round) {
        table.wait(100);
        const Grid& board = table.stack.grid();
        Cells seen;
        for (const Slab& slab : board.slabs()) {
            CHECK_FALSE(slab.cells().meets(seen | board.blocks()));
            seen |= slab.cells();
        }
        const int under = board.slab_cells().lowest().row() - 1;
        for (const Cell cell : Cells::up_to(under))
            table.stack.place(cell, cell.row() == under ? 1 : 9);
        table.settle();
        for (const Cell cell : board.blocks() - Cells::row(1)) table.stack.place(cell, 1);
        table.settle();
    }
    CHECK(table.frames_of(Event::Type::SlabDropped).size() == 4);
}

TEST_CASE("pieces stop dropping once a slab rests on row 12, before the board can hold too many") {
    Table table({"......"});
    for (int i = 0; i < 100; ++i) table.stack.receive(Piece::plain(1, 0));
    table.wait(2000);
    CHECK(table.stack.grid().slabs().size() == 67);
    CHECK(table.stack.incoming().size() == 33);
}

}  // namespace panelfall
