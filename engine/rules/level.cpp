#include "engine/rules/level.hpp"

#include <algorithm>
#include <array>

namespace panelfall {
namespace {

// clang-format off
// speed, colours, health, shock every, shock cap, hover, garbage hover, flash, face, pop,
// combo stop, chain stop, danger stop, stop step, danger step
constexpr std::array<Level, max_modern_level> modern_levels{{
    {  1,   5, 121,  12,  21,  12,  41,  44,  20,   9, -20,  80, 160,  20,  20},
    {  5,   5, 101,  14,  18,  12,  36,  44,  18,   9, -16,  77, 152,  18,  18},
    {  9,   5,  81,  16,  18,  11,  31,  42,  17,   8, -12,  74, 144,  16,  16},
    { 13,   5,  66,  19,  15,  10,  26,  42,  16,   8,  -8,  71, 136,  14,  14},
    { 17,   5,  51,  23,  15,   9,  21,  38,  15,   8,  -3,  68, 128,  12,  12},
    { 21,   5,  41,  26,  12,   6,  16,  36,  14,   8,   2,  65, 120,  10,  10},
    { 25,   5,  31,  29,   9,   5,  13,  34,  13,   8,   7,  62, 112,   8,   8},
    { 29,   5,  21,  33,   6,   4,  10,  32,  12,   7,  12,  60, 104,   6,   6},
    { 27,   6,  11,  37,   6,   6,   7,  30,  11,   7,  17,  58,  96,   4,   4},
    { 32,   6,   1,  41,   3,   6,   4,  28,  10,   7,  22,  56,  88,   2,   2},
    { 45,   6,   1,  18,   3,   3,   3,  22,   8,   6,  27,  53,  80,   1,   0},
}};
constexpr std::array<Level, 4> classic_levels{{
    {  1,   6,   1,  12,   0,  12,   0,  44,  17,   9, 120, 300, 600,   0,   0},
    {  1,   6,   1,  12,   0,   9,   0,  36,  13,   8, 120, 180, 420,   0,   0},
    {  1,   6,   1,  12,   0,   6,   0,  22,  15,   7, 120, 120, 240,   0,   0},
    {  1,   6,   1,  12,   0,   3,   0,  16,  10,   6,  90,  90, 180,   0,   0},
}};
// clang-format on

constexpr std::array<std::int16_t, 50> periods{
    942, 983, 838, 790, 755, 695, 649, 604, 570, 515, 474, 444, 394, 370, 347, 325, 306,
    289, 271, 256, 240, 227, 213, 201, 189, 178, 169, 158, 148, 138, 129, 120, 112, 105,
    99,  92,  86,  82,  77,  73,  69,  66,  62,  59,  56,  54,  52,  50,  48,  47};

constexpr std::array<std::int8_t, 20> early_quotas{9,  12, 12, 12, 12, 12, 15, 15, 18, 18,
                                                   24, 24, 24, 24, 24, 24, 21, 18, 18, 18};

}  // namespace

Level Level::modern(int number) {
    Level level = modern_levels.at(number - 1);
    level.neighbours_differ = number >= 8;
    return level;
}

Level Level::classic(Difficulty difficulty, int speed, bool endless) {
    Level level = classic_levels.at(static_cast<int>(difficulty));
    level.speed = static_cast<std::int16_t>(speed);
    level.speed_up = SpeedUp::Counted;
    level.stop_formula = StopFormula::Classic;
    if (difficulty == Difficulty::Easy && endless) level.colours = 5;
    return level;
}

int rise_period(int speed) {
    return periods[std::min<int>(speed, periods.size()) - 1];
}

int speed_quota(int speed) {
    if (speed <= 20) return early_quotas[speed - 1];
    if (speed <= 30) return 36;
    return speed <= 40 ? 39 : 45;
}

}  // namespace panelfall
