#pragma once

#include "engine/search/solver/solver.hpp"

namespace panelfall {

inline constexpr int max_recipe_swaps = 8;
inline constexpr int max_recipe_blocks = 48;
inline constexpr int max_recipe_stones = 24;
inline constexpr int max_recipe_chain = 12;
inline constexpr int max_difficulty = 10;

/// What kind of puzzle to make.
struct Recipe {
    PuzzleType type = PuzzleType::Moves;
    /// The fewest swaps at rest that win it, which is also its move limit.
    int swaps = 3;
    /// About this many coloured blocks, give or take three.
    int blocks = 15;
    /// Colourless blocks.
    int stones = 0;
    /// The solution makes a chain at least this long. In a `chain` puzzle it is 2 at least.
    int chain = 0;
};

struct GeneratedPuzzle {
    /// With its solution.
    Puzzle puzzle;
    /// What the solver tried before it won.
    std::uint64_t positions = 0;

    /// From 1 to `max_difficulty`. Each step takes the solver about three times as long.
    [[nodiscard]] int difficulty() const;
};

/// The same puzzle for a recipe and a seed on every machine, or nothing if a few seconds' worth of
/// boards gave none that fits.
std::optional<GeneratedPuzzle> generate_puzzle(const Recipe& recipe, std::uint64_t seed);

}  // namespace panelfall
