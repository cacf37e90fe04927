#pragma once

#include <algorithm>

namespace panelfall {

// Each curve takes the fraction of its time that has passed, and holds still outside 0 to 1.

[[nodiscard]] constexpr float ease_in(float time) {
    const float t = std::clamp(time, 0.F, 1.F);
    return t * t;
}

[[nodiscard]] constexpr float ease_out(float time) {
    const float left = 1 - std::clamp(time, 0.F, 1.F);
    return 1 - left * left * left;
}

[[nodiscard]] constexpr float ease_in_out(float time) {
    const float t = std::clamp(time, 0.F, 1.F);
    return t * t * (3 - 2 * t);
}

/// Goes a little past 1 and comes back.
[[nodiscard]] constexpr float ease_overshoot(float time) {
    const float t = std::clamp(time, 0.F, 1.F) - 1;
    return 1 + t * t * (2.7F * t + 1.7F);
}

}  // namespace panelfall
