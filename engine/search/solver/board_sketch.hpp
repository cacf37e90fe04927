#pragma once

#include "engine/rules/seeded_random.hpp"
#include "engine/search/solver/generator.hpp"

namespace panelfall {

/// What makes one board of a recipe look unlike another. It is kept for many sketches, since
/// otherwise the styles that succeed most easily would be the only ones seen.
struct BoardStyle {
    BoardStyle(const Recipe& recipe, SeededRandom& random);

    int blocks;
    int width;
    int colours;
    int layers;
    std::array<Colour, 6> palette{1, 2, 3, 4, 5, 6};
};

/// A board at rest that is likely to fit the recipe, or nothing if this try led nowhere.
std::optional<Grid> sketch_board(const Recipe& recipe, const BoardStyle& style,
                                 SeededRandom& random);

/// 0 for an outline that is centred, symmetric and smooth.
int untidiness(const Grid& grid);

}  // namespace panelfall
