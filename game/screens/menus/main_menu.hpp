#pragma once

#include "game/widgets/menu.hpp"

namespace panelfall {

/// The title's entries, and the menus that they lead to.
void fill_main_menu(Context& context, Menu& menu);

}  // namespace panelfall
