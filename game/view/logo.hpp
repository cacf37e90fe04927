#pragma once

#include "game/view/canvas.hpp"
#include "game/view/theme.hpp"

namespace panelfall {

/// How long the logo's blocks take to fall into place.
inline constexpr float logo_arrival_seconds = 1.0F;

/// The name on nine blocks, each `block_size` wide, `seconds` after they began to fall.
void draw_logo(Canvas& canvas, const Theme& theme, Point centre, float block_size, float seconds);

/// Three blocks and one that falls to join them, filling `area`.
void draw_icon(Canvas& canvas, const Theme& theme, Rect area);

}  // namespace panelfall
