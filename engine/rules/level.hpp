#pragma once

#include <cstdint>

namespace panelfall {

enum class SpeedUp : std::uint8_t {
    Timed,    ///< Every 15 seconds.
    Counted,  ///< After a quota of cleared blocks.
};

enum class StopFormula : std::uint8_t { Modern, Classic };
enum class Difficulty : std::uint8_t { Easy, Normal, Hard, Ex };

inline constexpr int max_modern_level = 11;
inline constexpr int max_speed = 99;

/// The figures that set a stack's pace. Times are in frames.
struct Level {
    std::int16_t speed = 1;
    std::int16_t colours = 5;
    std::int16_t health = 1;
    std::int16_t shock_every = 1;
    std::int16_t shock_cap = 0;
    std::int16_t hover = 0;
    std::int16_t garbage_hover = 0;
    std::int16_t flash = 0;
    std::int16_t face = 0;
    std::int16_t pop = 1;
    std::int16_t combo_stop = 0;
    std::int16_t chain_stop = 0;
    std::int16_t danger_stop = 0;
    std::int16_t stop_step = 0;
    std::int16_t danger_step = 0;
    SpeedUp speed_up = SpeedUp::Timed;
    StopFormula stop_formula = StopFormula::Modern;
    bool neighbours_differ = false;

    /// Level 1 to 11.
    static Level modern(int number);
    /// Easy has one colour fewer in endless play.
    static Level classic(Difficulty difficulty, int speed, bool endless);

    bool operator==(const Level&) const = default;
};

/// Sixteen times the frames that the stack takes to rise a sixteenth of a row.
int rise_period(int speed);
/// The blocks to clear before a counted level leaves this speed.
int speed_quota(int speed);

}  // namespace panelfall
