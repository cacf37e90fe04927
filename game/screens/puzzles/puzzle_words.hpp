#pragma once

#include "game/screens/puzzles/puzzle_run.hpp"
#include "game/view/text.hpp"

// What the player reads about a puzzle.

namespace panelfall {

struct Remark {
    Text label;
    Text words;
    bool is_bad_news = false;
};

[[nodiscard]] Text goal_of(const Puzzle& puzzle);
/// Such as "Chain, 3 moves".
[[nodiscard]] Text summary_of(const Puzzle& puzzle);
[[nodiscard]] Text banner_of(PuzzleResult result);
/// It has no words while there is nothing to say.
[[nodiscard]] Remark remark_on(const PuzzleRun& run);

}  // namespace panelfall
