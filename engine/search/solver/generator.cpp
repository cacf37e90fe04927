#include "engine/search/solver/generator.hpp"

#include <fmt/format.h>

#include "engine/formats/board_text.hpp"
#include "engine/search/solver/board_sketch.hpp"

namespace panelfall {
namespace {

constexpr int most_sketches = 400'000;
constexpr std::uint64_t most_positions = 40'000'000;
constexpr std::uint64_t most_positions_per_board = 4'000'000;
constexpr int sketches_per_style = 5'000;
/// The longer no tidy board fits, the less tidy one may be.
constexpr int sketches_per_fault = 4'000;
constexpr int boards_per_fault = 40;
/// A `clear` puzzle's stop time for each swap.
constexpr Frame thinking_time = 15 * frames_per_second;

Puzzle puzzle_on(const Grid& grid, const Recipe& recipe) {
    const bool has_clock = recipe.type == PuzzleType::Clear;
    return {.type = recipe.type,
            .board = board_text(grid),
            .moves = recipe.swaps,
            .start = usual_start(recipe.type, false),
            .stop = has_clock ? recipe.swaps * thinking_time : 0,
            .cursor = Position(Row{(board_height(grid) + 1) / 2}, Column{3})};
}

bool fits(const Answer& answer, PuzzleGame game, const Recipe& recipe) {
    if (!answer.fewest_at_rest || std::ssize(answer.swaps) != recipe.swaps) return false;
    game.play(answer.keys);
    const int least_chain = std::max(recipe.chain, recipe.type == PuzzleType::Chain ? 2 : 0);
    return least_chain < 2 || game.stack().tally().max_chain >= least_chain;
}

}  // namespace

int GeneratedPuzzle::difficulty() const {
    return std::clamp((static_cast<int>(std::bit_width(positions)) - 2) * 3 / 5, 1, max_difficulty);
}

std::optional<GeneratedPuzzle> generate_puzzle(const Recipe& recipe, std::uint64_t seed) {
    SeededRandom random(seed);
    BoardStyle style(recipe, random);
    std::uint64_t positions = 0;
    int boards = 0;
    for (int sketches = 1; sketches < most_sketches && positions < most_positions; ++sketches) {
        if (sketches % sketches_per_style == 0) style = BoardStyle(recipe, random);
        const std::optional<Grid> grid = sketch_board(recipe, style, random);
        const int faults_allowed = sketches / sketches_per_fault + boards / boards_per_fault;
        if (!grid || untidiness(*grid) > faults_allowed) continue;
        ++boards;

        GeneratedPuzzle made{puzzle_on(*grid, recipe)};
        const PuzzleGame game(made.puzzle);
        const Answer answer = solve(
            game, {.timed_swaps = false, .keep_going = position_budget(most_positions_per_board)});
        positions += answer.positions;
        if (!fits(answer, game, recipe)) continue;

        made.positions = answer.positions;
        made.puzzle.solution = answer.keys;
        made.puzzle.help = fmt::format("Fewest swaps: {}. Difficulty: {} of {}.", recipe.swaps,
                                       made.difficulty(), max_difficulty);
        return made;
    }
    return std::nullopt;
}

}  // namespace panelfall
