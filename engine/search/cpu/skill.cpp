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
        {{ 42,  4, 32, false},  70,     {0, 2,  2,  0,  0},  1,    1},
        {{ 56,  4, 28, false},  62,     {0, 2,  3,  0,  0},  1,    1},
        {{ 72,  4, 24, false},  54,     {1, 3,  3,  1,  0},  1,    1},
        {{ 94,  5, 20, false},  46,     {1, 3,  4,  1,  0},  2,    1},
        {{124,  6, 16, false},  38,     {1, 3,  4,  2,  0},  2,    1},
        {{155,  7, 13, false},  32,     {1, 3,  5,  3,  0},  2,    2},
        {{195,  8, 11, false},  27,     {1, 4,  5,  4,  0},  3,    2},
        {{220,  8, 10, false},  25,     {2, 4,  6,  5,  0},  3,    3},
        {{330, 12,  6, true},   17,     {3, 7, 12, 12,  4},  6,   16},
        {{450, 18,  3, true},   12,     {4, 8, 14, 14, 10},  7,  100},
    }};
    // clang-format on
    Skill skill = skills[strength - 1];
    skill.weights = weights_for(strength, skill.hand);
    return skill;
}

}  // namespace panelfall
