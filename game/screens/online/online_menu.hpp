#pragma once

#include "game/app/context.hpp"

namespace panelfall {

/// Host, join by address, or search the LAN. No socket is open until one of them is chosen.
void open_online(Context& context);

}  // namespace panelfall
