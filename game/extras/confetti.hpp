#pragma once

#include "game/view/canvas.hpp"
#include "game/view/theme.hpp"

namespace panelfall {

/// A burst of small blocks, as it stands `seconds` after it went off. It is gone after three.
void draw_confetti_burst(Canvas& canvas, const Theme& theme, Point origin, int pieces,
                         float seconds);

}  // namespace panelfall
