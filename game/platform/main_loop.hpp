#pragma once

#include "game/app/app.hpp"

namespace panelfall {

/// Opens a window and runs the App in real time until it quits, the window is closed, or the
/// process is told to end. Throws std::runtime_error if there is no display.
void run_in_window(App& app, bool with_sound);

}  // namespace panelfall
