#pragma once

#include "engine/search/cpu/hand.hpp"
#include "engine/search/cpu/move_finder.hpp"
#include "engine/search/cpu/weights.hpp"

namespace panelfall {

inline constexpr int max_strength = 10;
inline constexpr int most_presses_per_minute = 450;

/// All that makes one CPU player differ from another.
struct Skill {
    HandSpeed hand;
    /// Nothing that it sees changes its keys sooner than this.
    Frame reaction = 0;
    Sight sight;
    /// How far it plans ahead, in `stage_length`s.
    int stages = 0;
    /// The moves that it tries out in a frame.
    int nodes_per_frame = 0;
    Weights weights{};

    /// About the time of three presses, which make the shortest moves.
    [[nodiscard]] Frame stage_length() const {
        return 3 * frames_per_minute / hand.presses_per_minute;
    }

    /// Strength 1 to 10.
    static Skill of(int strength);
};

}  // namespace panelfall
