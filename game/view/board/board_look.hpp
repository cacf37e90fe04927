#pragma once

#include "game/view/theme.hpp"

namespace panelfall {

/// The player's choices about how boards look. A screen gets it from `board_look(context)`.
struct BoardLook {
    const Theme& theme;
    bool reduce_flashing = false;
    bool reduce_shake = false;
    bool combo_overlay = false;
};

}  // namespace panelfall
