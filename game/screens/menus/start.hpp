#pragma once

#include "game/app/app.hpp"
#include "game/app/launch.hpp"

namespace panelfall {

/// The modes that the command line takes, with commas between them.
[[nodiscard]] std::string mode_names();

/// Opens the title, and over it the mode or file asked for. Throws FileError if that is bad.
void start(App& app, const Launch& launch);

}  // namespace panelfall
