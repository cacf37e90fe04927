#include "engine/search/cpu/skill.hpp"

namespace panelfall {
namespace {

/// A slow hand needs more time to be safe, so it keeps a lower stack. It has no use for x10.
Weights weights_for(int strength, const HandSpeed& hand) {
    constexpr int lowest_board = 26;
    Weights weights;
    const auto by_strength = [&](int weakest, int strongest) {
        return weakest + (strongest - weakest) * (strength - 1) / (max_strength - 1);
    };
    const auto by_pace = [&](int figure) {
        return figure * hand.presses_per_minute / most_presses_per_minute;
    };
    weights.full_board = by_strength(lowest_board, weights.full_board);
    weights.famine = by_strength(0, weights.famine);
    weights.block = by_strength(0, weights.block);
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
        {{ 40,  4, 32, false},  72,     {0, 2,  2,  0,  0},  1,    1},
        {{ 52,  4, 29, false},  64,     {0, 2,  3,  0,  0},  1,    1},
        {{ 68,  4, 25, false},  56,     {1, 3,  3,  1,  0},  1,    1},
        {{ 86,  5, 21, false},  49,     {1, 3,  4,  1,  0},  2,    1},
        {{108,  5, 18, false},  42,     {1, 3,  4,  2,  0},  2,    1},
        {{132,  6, 15, false},  36,     {1, 3,  4,  2,  0},  2,    1},
        {{160,  7, 13, false},  32,     {1, 3,  5,  3,  0},  2,    2},
        {{190,  7, 11, false},  28,     {1, 4,  5,  4,  0},  3,    2},
        {{300, 11,  7, true},   18,     {3, 6, 10, 10,  4},  5,   12},
        {{450, 18,  3, true},   12,     {4, 8, 14, 14, 10},  7,  100},
    }};
    // clang-format on
    Skill skill = skills[strength - 1];
    skill.weights = weights_for(strength, skill.hand);
    return skill;
}

}  // namespace panelfall
