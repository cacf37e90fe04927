#include "engine/search/cpu/skill.hpp"

namespace panelfall {

Skill Skill::of(int strength) {
    assert(strength >= 1 && strength <= max_strength);
    // clang-format off
    static constexpr std::array<Skill, max_strength> skills{{
        // presses, burst, gap, holds    landings, swaps, lines    nodes
        //                      reaction                  horizon
        {{ 50,  3, 30, false},  60,      {0, 2,  3,  0},   48,      2},
        {{ 70,  4, 24, false},  50,      {0, 3,  4,  0},   48,      2},
        {{ 95,  5, 18, false},  42,      {1, 3,  5,  2},   72,      3},
        {{125,  6, 14, false},  36,      {1, 4,  6,  3},   72,      4},
        {{160,  7, 11, false},  30,      {1, 4,  6,  4},   96,      5},
        {{200,  8,  9, true},   25,      {1, 5,  8,  6},   96,      7},
        {{245, 10,  7, true},   21,      {2, 5,  8,  8},  120,     10},
        {{300, 12,  6, true},   18,      {2, 6, 10, 10},  144,     16},
        {{365, 14,  5, true},   15,      {3, 7, 12, 12},  168,     30},
        {{450, 18,  3, true},   12,      {4, 8, 14, 14, 12},  192,     50},
    }};
    // clang-format on
    return skills[strength - 1];
}

}  // namespace panelfall
