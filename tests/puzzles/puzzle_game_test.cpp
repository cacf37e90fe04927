#include "engine/puzzles/puzzle_game.hpp"

#include "engine/formats/board_text.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

void swap_now(PuzzleGame& game, int row, int column) {
    game.wait_until(2);
    game.place_cursor({Row{row}, Column{column}});
    game.step({key::swap});
}

void swap_and_settle(PuzzleGame& game, int row, int column) {
    swap_now(game, row, column);
    game.settle();
}

/// A board that reaches row 12, with a match of 1s one swap away on row 1.
constexpr auto buried_board =
    "[================================================================]"
    "11.199";

}  // namespace

TEST_CASE("a moves puzzle is won when only colourless blocks are left") {
    PuzzleGame game({.board = "11.199", .moves = 1});
    CHECK(game.moves_left() == 1);
    swap_and_settle(game, 1, 3);
    CHECK(game.is_won());
    CHECK(board_text(game.grid()) == "....99\n");
}

TEST_CASE("a moves puzzle is lost at rest with no moves left, and allows no further swap") {
    PuzzleGame game({.board = "11..1.", .moves = 1});
    swap_now(game, 1, 4);
    game.wait_until(game.frame() + 2);
    swap_now(game, 1, 3);
    CHECK(game.result() == PuzzleResult::Playing);
    game.settle();
    CHECK(game.result() == PuzzleResult::OutOfMoves);
    CHECK(board_text(game.grid()) == "11.1..\n");
}

TEST_CASE("a refused swap uses no move") {
    PuzzleGame game({.board = "11.1..", .moves = 1});
    swap_and_settle(game, 5, 1);
    CHECK(game.moves_left() == 1);
}

TEST_CASE("a chain puzzle may rest after three blocks, but not after four or after a chain") {
    const auto after_one_swap = [](const std::string& board, int column) {
        PuzzleGame game({.type = PuzzleType::Chain, .board = board});
        swap_and_settle(game, 1, column);
        return game.result();
    };
    CHECK(after_one_swap("11.1.2", 3) == PuzzleResult::Playing);
    CHECK(after_one_swap("..1... ..1... 112192", 3) == PuzzleResult::ChainBroken);
    CHECK(after_one_swap(".22... 112123", 3) == PuzzleResult::ChainBroken);
    CHECK(after_one_swap("..2... 11212.", 3) == PuzzleResult::Won);
}

TEST_CASE("a clear puzzle is won as soon as the garbage on screen is matched") {
    PuzzleGame game({.type = PuzzleType::Clear,
                     .board = std::string("[====]") + buried_board,
                     .start = StartTiming::FirstSwap});
    game.wait_until(500);
    swap_and_settle(game, 1, 3);
    CHECK(game.is_won());
    CHECK(game.frame() == 506);
}

TEST_CASE("a clear puzzle tops out when its stop time is over, which no countdown uses up") {
    Puzzle puzzle{.type = PuzzleType::Clear, .board = buried_board, .stop = 30};
    puzzle.start = GENERATE(StartTiming::Immediately, StartTiming::Countdown);
    PuzzleGame game(puzzle);
    game.wait_until(1000);
    CHECK(game.result() == PuzzleResult::ToppedOut);
    CHECK(game.frame() == game.stack().start_frame() + 30);
}

TEST_CASE("only the cursor works until the input that starts a puzzle") {
    Puzzle puzzle{.board = "222.1."};
    puzzle.start = GENERATE(StartTiming::FirstInput, StartTiming::FirstSwap);
    PuzzleGame game(puzzle);
    game.wait_until(100);
    CHECK(game.grid().matched().empty());

    game.play(std::vector<Input>{{key::down}});
    CHECK(game.stack().cursor().position() == Position(Row{6}, Column{3}));
    CHECK(game.grid().blocks().size() == (puzzle.start == StartTiming::FirstSwap ? 4 : 1));
}

TEST_CASE("an old clear puzzle is buried, and its clock starts with the first swap") {
    PuzzleGame game({.type = PuzzleType::Clear, .board = "12.199", .old_rules = true, .stop = 60});
    CHECK(game.stack().level() == Level::modern(5));
    CHECK(game.grid().slabs().size() == 11);
    CHECK(game.stack().incoming().size() == 12);
    game.wait_until(300);
    CHECK(game.result() == PuzzleResult::Playing);

    swap_and_settle(game, 1, 1);
    CHECK(game.stack().stop() > 50);
    game.wait_until(1000);
    CHECK(game.result() == PuzzleResult::ToppedOut);
}

TEST_CASE("garbage turns into the puzzle's own colours, which must be cleared too") {
    Puzzle puzzle{.board = "[=]... 11.1.."};
    puzzle.garbage_rows.push_back({2, 2, 9, 9, 9, 9});
    PuzzleGame game(puzzle);
    swap_and_settle(game, 1, 3);
    CHECK(board_text(game.grid()) == "229...\n");
    CHECK(game.result() == PuzzleResult::Playing);
}

TEST_CASE("a given slab that drops gives no shake") {
    PuzzleGame game({.board = "[=]... ...... 11.1.."});
    for (int frame = 0; frame < 30; ++frame) {
        game.step({});
        REQUIRE(game.stack().shake() == 0);
    }
    CHECK(board_text(game.grid()) == "[=]...\n11.1..\n");
}

TEST_CASE("waiting equals stepping with no input") {
    Puzzle puzzle{.board = "..2... 112123"};
    puzzle.start = GENERATE(StartTiming::Immediately, StartTiming::Countdown);
    PuzzleGame start(puzzle);
    start.wait_until(start.stack().start_frame());
    swap_now(start, 1, 3);
    PuzzleGame stepped = start;
    for (int frame = 0; frame < 200; ++frame) {
        stepped.step({});
        PuzzleGame waited = start;
        waited.wait_until(stepped.frame());
        REQUIRE(waited == stepped);
    }
}

}  // namespace panelfall
