#include "engine/search/solver/generator.hpp"

#include <set>

#include "engine/formats/board_text.hpp"
#include "engine/puzzles/puzzle_file.hpp"
#include "tests/solver/plain_play.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

Puzzle generated(const Recipe& recipe, std::uint64_t seed) {
    return generate_puzzle(recipe, seed).value_or(GeneratedPuzzle()).puzzle;
}

}  // namespace

TEST_CASE("a generated puzzle is won in its length, and by brute force in no less") {
    const PuzzleType type = GENERATE(PuzzleType::Moves, PuzzleType::Chain, PuzzleType::Clear);
    const int swaps = GENERATE(1, 2, 3);
    const Puzzle puzzle = generated({.type = type, .swaps = swaps, .stones = swaps}, 7);
    INFO(puzzle.board);
    REQUIRE(puzzle.moves == swaps);
    CHECK(floating_blocks(parse_board(puzzle.board)).empty());
    CHECK(parse_board(puzzle.board).lines().empty());

    PuzzleGame game(puzzle);
    game.play(puzzle.solution);
    CHECK(game.is_won());
    CHECK(game.swaps() == swaps);

    PuzzleGame rested(puzzle);
    step_to_rest(rested);
    CHECK_FALSE(wins_by_brute_force(rested, swaps - 1));
}

TEST_CASE("a seed always gives the same puzzle, and another seed another") {
    CHECK(generated({}, 1) == generated({}, 1));
    CHECK(generated({}, 1).board != generated({}, 2).board);
}

TEST_CASE("the solution makes the chain that the recipe asks for") {
    const Puzzle puzzle = generated({.swaps = 2, .blocks = 18, .chain = 5}, 1);
    PuzzleGame game(puzzle);
    game.play(puzzle.solution);
    CHECK(game.stack().tally().max_chain >= 5);
}

TEST_CASE("every puzzle that we ship is different, and is solved in exactly its moves") {
    std::set<std::string> ids;
    for (const auto& file :
         std::filesystem::directory_iterator(PANELFALL_SOURCE_DIR "/data/puzzles")) {
        for (const PuzzleSet& set : load_puzzles(file)) {
            for (const PuzzleEntry& entry : set.entries) {
                const Puzzle puzzle = entry.puzzle.value_or(Puzzle());
                INFO(set.name << " " << puzzle.board << entry.error);
                PuzzleGame game(puzzle);
                const Answer answer = solve(game);
                REQUIRE(answer.fewest_at_rest);
                REQUIRE(std::ssize(answer.swaps) == puzzle.moves);
                game.play(puzzle.solution);
                REQUIRE(game.is_won());
                REQUIRE(ids.insert(puzzle_id(puzzle)).second);
            }
        }
    }
    CHECK(ids.size() >= 120);
}

}  // namespace panelfall
