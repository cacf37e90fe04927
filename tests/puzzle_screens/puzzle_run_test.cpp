#include "game/screens/puzzles/puzzle_run.hpp"

#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

using Advice = PuzzleRun::Advice;

void idle(PuzzleRun& run, int frames) {
    for (int i = 0; i < frames; ++i) run.update({}, {});
}

/// Moves the cursor along row 1 and swaps.
void swap_at(PuzzleRun& run, int column) {
    idle(run, 2);
    for (int at = run.game().stack().cursor().position().column; at != column;
         at += at < column ? 1 : -1) {
        run.update({at < column ? key::right : key::left}, {});
        idle(run, 1);
    }
    run.update({key::swap}, {});
}

void think(PuzzleRun& run) {
    while (run.advice() == Advice::Thinking) {
        run.wait_for_solver();
        idle(run, 1);
    }
}

Puzzle on_row_one(Puzzle puzzle) {
    puzzle.cursor = Position(Row{1}, Column{1});
    return puzzle;
}

const Puzzle two_swaps = on_row_one({.board = "11..1.", .moves = 2});

}  // namespace

TEST_CASE("undo takes back one swap at a time, also after a loss") {
    PuzzleRun run(two_swaps);
    CHECK_FALSE(run.can_undo());
    swap_at(run, 4);
    idle(run, 30);
    const Cells after_one = run.game().grid().blocks();
    swap_at(run, 4);
    idle(run, 30);
    CHECK(run.game().result() == PuzzleResult::OutOfMoves);

    run.undo();
    idle(run, 30);
    CHECK(run.game().grid().blocks() == after_one);
    CHECK(run.game().moves_left() == 1);
    run.undo();
    CHECK(run.game().moves_left() == 2);
    CHECK_FALSE(run.can_undo());
}

TEST_CASE("undoing a swap made during a clear holds time until the next input") {
    PuzzleRun run(on_row_one({.type = PuzzleType::Chain, .board = "22.... 11.1.2"}));
    swap_at(run, 3);
    idle(run, 10);
    swap_at(run, 5);
    run.undo();
    const Frame frame = run.game().frame();
    idle(run, 300);
    CHECK(run.game().frame() == frame);
    run.update({key::up}, {});
    CHECK(run.game().frame() == frame + 1);
}

TEST_CASE("hints follow the present board, and following them wins") {
    PuzzleRun run(on_row_one({.board = "11..1.", .moves = 4}));
    swap_at(run, 5);
    for (int left = 3; left > 0; --left) {
        run.ask_for_hint();
        think(run);
        idle(run, 30);
        REQUIRE(run.advice() == Advice::Swap);
        CHECK(run.hinted_length() == left);
        swap_at(run, run.hinted_swap().column);
        CHECK(run.advice() == Advice::None);
    }
    idle(run, 200);
    CHECK(run.game().is_won());
    CHECK(run.had_help());
}

TEST_CASE("a hint says when the board can no longer be won") {
    PuzzleRun run(two_swaps);
    swap_at(run, 5);
    run.ask_for_hint();
    think(run);
    CHECK(run.advice() == Advice::CannotWin);
    CHECK_FALSE(run.hinted_swap().is_somewhere());
    CHECK_FALSE(run.had_help());
}

TEST_CASE("the board plays on while the solver thinks, and a swap ends the search") {
    PuzzleRun run(on_row_one(
        {.board = "123456 345612 561234 123456 345612 561234 123456 345612 561234", .moves = 30}));
    idle(run, 5);
    run.ask_for_hint();
    idle(run, 5);
    CHECK(run.advice() == Advice::Thinking);
    CHECK(run.game().frame() == 10);
    swap_at(run, 1);
    CHECK(run.advice() == Advice::None);
}

TEST_CASE("a solution is shown from the present board if it can be, and leaves it as it was") {
    PuzzleRun run(two_swaps);
    const int column = GENERATE(4, 5);
    swap_at(run, column);
    idle(run, 30);
    const Cells blocks = run.game().grid().blocks();
    run.ask_for_solution();
    think(run);
    REQUIRE(run.is_showing());
    CHECK(run.game().swaps() == (column == 4 ? 1 : 0));
    idle(run, 600);
    CHECK(run.game().is_won());
    run.undo();
    CHECK(run.game().grid().blocks() == blocks);
}

TEST_CASE("a recorded solution that does not win is not shown") {
    Puzzle puzzle = two_swaps;
    puzzle.solution = {{}, {}, {key::swap}};
    PuzzleRun run(puzzle);
    run.ask_for_solution();
    think(run);
    idle(run, 600);
    CHECK(run.game().is_won());
}

}  // namespace panelfall
