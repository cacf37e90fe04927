#pragma once

#include <cstdint>

namespace panelfall {

/// A moment or a length of time, in sixtieths of a second.
using Frame = std::int32_t;

inline constexpr Frame frames_per_second = 60;
/// The longest game: twelve hours.
inline constexpr Frame max_frames = 12 * 60 * 60 * frames_per_second;

enum class Row : int {};     ///< 1 is the bottom.
enum class Column : int {};  ///< 1 is the left.

inline constexpr int board_columns = 6;
inline constexpr int visible_rows = 12;
/// Blocks never pass this row. Slabs may.
inline constexpr int grid_rows = 16;

enum class RuleSet : std::uint8_t {
    Cascade,  ///< Each independent run of matches is a Combo of its own.
    Arcade,   ///< One Combo at a time, as in Tetris Attack and Panel Attack.
};

}  // namespace panelfall
