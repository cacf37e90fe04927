#include "game/screens/editor/draft.hpp"

#include "engine/formats/board_text.hpp"
#include "engine/formats/scenario.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

Cell draft_cell(int row, int column) {
    return {Row{row}, Column{column}};
}

}  // namespace

TEST_CASE("painted blocks and slabs fall until something holds them") {
    Draft draft;
    draft.paint(draft_cell(3, 1), 1);
    draft.paint_slab(draft_cell(6, 4), draft_cell(6, 1), false);
    draft.paint(draft_cell(9, 4), 2);
    draft.paint(draft_cell(12, 6), 3);
    CHECK(draft.settle());
    CHECK(board_text(draft.grid()) ==
          "...2..\n"
          "[==]..\n"
          "1....3\n");
    CHECK_FALSE(draft.settle());
}

TEST_CASE("a slab takes a shape that files can hold") {
    Draft draft;
    draft.paint_slab(draft_cell(1, 2), draft_cell(2, 3), false);
    draft.paint_slab(draft_cell(3, 6), draft_cell(3, 6), true);
    CHECK(board_text(draft.grid()) ==
          "...{=}\n"
          "[=====\n"
          "=====]\n");
}

TEST_CASE("painting over a slab removes it whole") {
    Draft draft(parse_board("[====] 123451"));
    draft.paint(draft_cell(2, 3), 5);
    CHECK(board_text(draft.grid()) ==
          "..5...\n"
          "123451\n");
}

TEST_CASE("whatever is painted settles into a board that is read back the same") {
    SeededRandom random(11);
    const auto any_cell = [&] { return draft_cell(random.draw(12), random.draw(6)); };
    Draft draft;
    for (int stroke = 0; stroke < 2000; ++stroke) {
        const Cell cell = any_cell();
        if (random.draw(6) > 1) {
            draft.paint(cell, static_cast<Colour>(random.draw(10) - 1));
        } else {
            const int row = random.draw(8) == 1 ? random.draw(12) : cell.row();
            draft.paint_slab(cell, draft_cell(row, random.draw(6)), random.draw(2) == 1);
        }
        const int cells = draft.grid().occupied().size();
        draft.settle();
        const std::string text = board_text(draft.grid());
        CAPTURE(text);
        const Grid read = parse_board(text);
        REQUIRE(read.occupied().size() == cells);
        REQUIRE_NOTHROW(check_scenario_board(read));
        REQUIRE(board_text(Draft(read).grid()) == text);
    }
}

}  // namespace panelfall
