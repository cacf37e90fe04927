#pragma once

#include "game/widgets/menu.hpp"

namespace panelfall {

/// Our own sets, the daily puzzle and the player's files.
void add_puzzle_buttons(Context& context, Menu& menu);

/// Throws FileError.
void open_puzzle_file(Context& context, const std::filesystem::path& file);

}  // namespace panelfall
