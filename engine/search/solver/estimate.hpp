#pragma once

#include <vector>

#include "engine/puzzles/puzzle_game.hpp"
#include "engine/search/solver/layout.hpp"

namespace panelfall {

/// Guesses how much work a board is from a win. It only orders a search, so it may be wrong.
class Estimator {
public:
    /// What moving a block by one column counts as.
    static constexpr int sideways_cost = 4;

    [[nodiscard]] int work_left(const PuzzleGame& game);

private:
    struct Known {
        Cells blocks;
        int cost = 0;
    };

    int cost_to_clear(Cells blocks);

    /// A swap leaves most colours where they were.
    std::vector<Known> known_{4096};
};

}  // namespace panelfall
