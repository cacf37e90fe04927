#include "game/platform/display.hpp"

#include <stdexcept>
#include <string>

#ifdef PANELFALL_X11
#include <X11/Xlib.h>
#endif

namespace panelfall {

void require_display() {
#ifdef PANELFALL_X11
    // It stays open, because a server resets when its last client leaves.
    static const Display* const connection = XOpenDisplay(nullptr);
    if (connection != nullptr) return;
    const std::string name = XDisplayName(nullptr);
    throw std::runtime_error(
        (name.empty() ? "no display: DISPLAY is not set" : "cannot open the display " + name) +
        ". The game needs a desktop; panelfall-cli runs without one.");
#endif
}

}  // namespace panelfall
