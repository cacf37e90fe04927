#include "tests/solver/plain_play.hpp"

namespace panelfall {

void step_to_rest(PuzzleGame& game) {
    while (!game.is_over() && (game.frame() < 2 || !game.is_at_rest())) game.step({});
}

bool swap_by_stepping(PuzzleGame& game, Position at) {
    const int swaps_before = game.swaps();
    game.place_cursor(at);
    game.step({key::swap});
    step_to_rest(game);
    return game.swaps() > swaps_before;
}

bool wins_by_brute_force(const PuzzleGame& game, int swaps) {
    if (game.is_over() || swaps == 0) return game.is_won();
    const Cells blocks = game.grid().blocks();
    for (const Cell left : (blocks | blocks.left()) & Cells::columns(1, board_columns - 1)) {
        PuzzleGame next = game;
        if (swap_by_stepping(next, Position(left)) && wins_by_brute_force(next, swaps - 1)) {
            return true;
        }
    }
    return false;
}

std::string random_board(SeededRandom& random, int width, int height, int colours) {
    std::string cells(static_cast<std::size_t>(height) * board_columns, '.');
    for (int column = 0; column < width; ++column) {
        for (int row = random.draw(height + 1) - 1; row >= 1; --row) {
            const int colour = random.draw(8) == 1 ? colourless : random.draw(colours);
            cells[(height - row) * board_columns + column] = static_cast<char>('0' + colour);
        }
    }
    if (random.draw(10) == 1) cells[cells.size() - board_columns] = '.';
    return (random.draw(5) == 1 ? ".[=].." : "") + cells;
}

}  // namespace panelfall
