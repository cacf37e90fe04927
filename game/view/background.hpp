#pragma once

#include "game/view/canvas.hpp"
#include "game/view/theme.hpp"

namespace panelfall {

/// A sky with drifting shapes over slowly rolling hills. Each stage has its own colours, shapes and
/// skyline; menus are stage 0.
void draw_background(Canvas& canvas, const Theme& theme, int stage, double seconds);

}  // namespace panelfall
