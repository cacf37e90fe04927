#pragma once

#include "game/screens/play/statistics.hpp"
#include "game/view/canvas.hpp"
#include "game/view/theme.hpp"

namespace panelfall {

/// Each player's height, garbage and chains over the time of a game, on a panel.
void draw_statistics_graph(Canvas& canvas, const Theme& theme, Rect area, const Replay& replay,
                           const Statistics& statistics);

}  // namespace panelfall
