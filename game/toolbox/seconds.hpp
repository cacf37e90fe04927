#pragma once

#include <chrono>

namespace panelfall {

/// A span of time, or a moment counted from any start. The toolbox is handed it and reads no clock.
using Seconds = std::chrono::duration<double>;

/// One step of the game loop.
inline constexpr Seconds frame_time{1.0 / 60};

}  // namespace panelfall
