#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/units.hpp"

namespace panelfall {

/// 1 to 7, or one of the three below.
using Colour = std::uint8_t;
inline constexpr Colour no_colour = 0;
inline constexpr Colour shock_colour = 8;
/// Never matches.
inline constexpr Colour colourless = 9;

using ColourRow = std::array<Colour, board_columns>;
inline constexpr ColourRow colourless_row{9, 9, 9, 9, 9, 9};

enum class BlockState : std::uint8_t { Waiting, Falling, Matched, Clearing };

enum class Phase : std::uint8_t {
    Resting,
    Swapping,
    Hovering,  ///< Unsupported, and about to drop.
    Dropping,
    Flashing,  ///< Matched: it flashes, then shows its face.
    Popping,   ///< Waiting for its turn to pop.
    Popped,    ///< Gone, but holding its cell until the last of its match pops.
};

constexpr BlockState state_of(Phase phase) {
    switch (phase) {
        case Phase::Resting:
        case Phase::Swapping: return BlockState::Waiting;
        case Phase::Hovering:
        case Phase::Dropping: return BlockState::Falling;
        case Phase::Flashing: return BlockState::Matched;
        default: return BlockState::Clearing;
    }
}

/// What a Grid says about one of its blocks.
struct Block {
    Colour colour = no_colour;
    Phase phase = Phase::Resting;

    [[nodiscard]] constexpr BlockState state() const { return state_of(phase); }
    bool operator==(const Block&) const = default;
};

/// A swap is over on the fourth frame, counting the one on which it starts.
inline constexpr Frame swap_frames = 4;

}  // namespace panelfall
