#include "engine/search/solver/solver.hpp"

#include "tests/solver/plain_play.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

bool is_won_by(PuzzleGame game, const Answer& answer) {
    for (const Input input : answer.keys) game.step(input);
    step_to_rest(game);
    return answer.status == SolveStatus::Solved && game.is_won();
}

/// Its four 1s clear together only if the second swap comes while one of them falls.
const Puzzle needs_timing{.board = "...9.. .1.1.. .911..", .moves = 2};

/// Too many blocks to finish in a test's time.
const Puzzle large{.board = "123456 345612 561234 123456 345612 561234 123456 345612 561234"};

}  // namespace

TEST_CASE("the solver agrees with brute force on whether a win exists, and on its length") {
    SeededRandom random(3);
    std::array<int, 5> lengths{};
    for (int round = 0; round < 500; ++round) {
        const Puzzle puzzle{.type = round % 3 == 0 ? PuzzleType::Chain : PuzzleType::Moves,
                            .board = random_board(random, 4, 3, 1 + round % 2),
                            .moves = 3};
        PuzzleGame rested(puzzle);
        step_to_rest(rested);
        int fewest = 0;
        while (fewest <= puzzle.moves && !wins_by_brute_force(rested, fewest)) ++fewest;
        ++lengths[fewest];

        const Answer answer = solve(PuzzleGame(puzzle), {.timed_swaps = false});
        INFO(puzzle.board);
        if (fewest > puzzle.moves) {
            REQUIRE(answer.status == SolveStatus::NoneAtRest);
        } else {
            REQUIRE(is_won_by(PuzzleGame(puzzle), answer));
            REQUIRE(answer.fewest_at_rest);
            REQUIRE(std::ssize(answer.swaps) == fewest);
        }
    }
    CHECK(*std::min_element(lengths.begin(), lengths.end()) >= 10);
}

TEST_CASE("timed swaps are tried once swaps at rest are ruled out") {
    const PuzzleGame game(needs_timing);
    CHECK(solve(game, {.timed_swaps = false}).status == SolveStatus::NoneAtRest);
    const Answer answer = solve(game);
    CHECK(is_won_by(game, answer));
    CHECK_FALSE(answer.fewest_at_rest);
    CHECK(answer.swaps == swaps_of(game, answer.keys));
}

TEST_CASE("with no move limit, a board that cannot be won is still proved so") {
    // The 1s can never share a row, nor stand in three.
    const Answer answer = solve(PuzzleGame({.board = "199999 999999 991199"}));
    CHECK(answer.status == SolveStatus::NoneAtRest);
    CHECK_FALSE(answer.impossible);
    CHECK(solve(PuzzleGame({.board = "11.122"})).impossible);
}

TEST_CASE("every start timing is solved, wherever the cursor starts") {
    Puzzle puzzle{.board = "22.2.. 11.1..", .moves = 2};
    puzzle.start = GENERATE(StartTiming::Immediately, StartTiming::Countdown,
                            StartTiming::FirstInput, StartTiming::FirstSwap);
    puzzle.cursor = Position(Row{GENERATE(1, 2, 12)}, Column{GENERATE(1, 3)});
    CHECK(is_won_by(PuzzleGame(puzzle), solve(PuzzleGame(puzzle))));
}

TEST_CASE("a puzzle is solved from any moment, with keys held and blocks on the move") {
    PuzzleGame game({.board = "..33.. 22.23. 11.199"});
    for (const Input input : solve(game).keys) {
        game.step(input);
        if (game.frame() % 7 == 0 || input != Input{}) REQUIRE(is_won_by(game, solve(game)));
    }
}

TEST_CASE("a clear puzzle is won in the time that it gives, or not called impossible") {
    Puzzle puzzle{
        .type = PuzzleType::Clear,
        .board = "[================================================================]1.1..1",
        .stop = 60};
    CHECK(is_won_by(PuzzleGame(puzzle), solve(PuzzleGame(puzzle))));
    puzzle.stop = 4;
    CHECK(solve(PuzzleGame(puzzle)).status == SolveStatus::OutOfTime);
}

TEST_CASE("a long chain puzzle is won, and the same way on any number of threads") {
    const PuzzleGame game({.type = PuzzleType::Chain,
                           .board = "4....2 93.591 129493 959219 394959",
                           .start = StartTiming::FirstSwap});
    const Answer answer = solve(game, {.keep_going = position_budget(5'000'000)});
    CHECK(is_won_by(game, answer));
    CHECK(solve(game, {.threads = 3}).swaps == answer.swaps);
}

TEST_CASE("the search stops when it is told to, or when its memory is full") {
    const Answer stopped = solve(PuzzleGame(large), {.keep_going = position_budget(1000)});
    CHECK(stopped.status == SolveStatus::OutOfTime);
    CHECK(stopped.positions < 2000);
    CHECK(solve(PuzzleGame(large), {.timed_swaps = false, .memory_bytes = 1 << 18}).status ==
          SolveStatus::OutOfTime);
}

}  // namespace panelfall
