#include "engine/search/cpu/skill.hpp"

namespace panelfall {
namespace {

/// A slow hand needs more time to be safe, so it keeps a lower stack.
Weights weights_for(int strength, const HandSpeed& hand) {
    constexpr int lowest_board = 26;
    Weights weights;
    const auto by_pace = [&](int figure) {
        return figure * hand.presses_per_minute / most_presses_per_minute;
    };
    weights.full_board = lowest_board + by_pace(weights.full_board - lowest_board);
    // Hoarding blocks pays only for a hand that is quick enough to dig with them.
    if (strength <= 8) weights.famine = weights.block = 0;
    weights.safe_frames = weights.safe_frames * most_presses_per_minute / hand.presses_per_minute;
    weights.slab_wait = by_pace(weights.slab_wait);
    weights.frame = by_pace(weights.frame);
    weights.impatience = by_pace(weights.impatience);
    if (strength <= 2) weights.cell = weights.chain_growth = weights.open_fall = 0;
    return weights;
}

}  // namespace

Skill Skill::of(int strength) {
    assert(strength >= 1 && strength <= max_strength);
    // clang-format off
    static constexpr std::array<Skill, max_strength> skills{{
        // presses, burst, gap, holds   landings, swaps, lines now, later, catches
        //                    reaction                       stages, nodes
        {{ 36,  4, 34, false},  76,     {0, 2,  2,  0,  0},  1,    1},
        {{ 44,  4, 31, false},  68,     {0, 2,  3,  0,  0},  1,    1},
        {{ 66,  4, 25, false},  56,     {1, 3,  3,  1,  0},  1,    1},
        {{ 78,  5, 22, false},  51,     {1, 3,  3,  1,  0},  1,    1},
        {{100,  5, 19, false},  44,     {1, 3,  4,  1,  0},  2,    1},
        {{114,  6, 18, false},  41,     {1, 3,  4,  2,  0},  2,    1},
        {{152,  7, 14, false},  34,     {1, 4,  5,  3,  0},  3,    2},
        {{168,  7, 13, false},  32,     {1, 4,  5,  3,  0},  3,    2},
        {{300, 11,  7, true},   18,     {3, 6, 10, 10,  4},  5,   12},
        {{450, 18,  3, true},   12,     {4, 8, 14, 14, 10},  7,  100},
    }};
    // clang-format on
    Skill skill = skills[strength - 1];
    skill.weights = weights_for(strength, skill.hand);
    return skill;
}

}  // namespace panelfall
