#include "game/platform/display.hpp"

#include <cstdio>
#include <cstdlib>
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

void on_display_lost([[maybe_unused]] std::function<void()> save) {
#ifdef PANELFALL_X11
    static std::function<void()> last_words;
    last_words = std::move(save);
    // Xlib's own handlers end the process too, but without saving.
    static constexpr auto end = [](Display* /*connection*/) -> int {
        if (last_words) last_words();
        std::fputs("panelfall: the window or the display has gone\n", stderr);
        std::_Exit(EXIT_FAILURE);
    };
    XSetIOErrorHandler(end);
    XSetErrorHandler([](Display* connection, XErrorEvent* /*error*/) { return end(connection); });
#endif
}

}  // namespace panelfall
