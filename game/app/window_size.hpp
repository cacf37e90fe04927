#pragma once

#include "game/view/geometry.hpp"

namespace panelfall {

/// The size to open the window at: the one wanted (0 x 0 for none), made to fit the desktop.
[[nodiscard]] constexpr Viewport window_size(Viewport wanted, Viewport desktop) {
    constexpr Viewport smallest{320, 240};
    if (wanted.width > 0 && wanted.height > 0) {
        return {std::min(std::max(wanted.width, smallest.width), desktop.width),
                std::min(std::max(wanted.height, smallest.height), desktop.height)};
    }
    // This leaves room for a title bar and a task bar.
    const int height = std::min(desktop.height * 5 / 6, desktop.width * 2 / 3);
    return {height * 4 / 3, height};
}

}  // namespace panelfall
