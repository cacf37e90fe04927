#pragma once

#include "game/widgets/menu.hpp"

namespace panelfall {

// The entries of the main menu's pages.

void fill_solo_page(Context& context, Menu& menu);
void fill_versus_page(Context& context, Menu& menu);
void fill_puzzle_page(Context& context, Menu& menu);
void fill_archive_page(Context& context, Menu& menu);
void fill_extras_page(Context& context, Menu& menu);

}  // namespace panelfall
