#pragma once

#include "game/extras/gallows/gallows_game.hpp"
#include "game/view/canvas.hpp"

namespace panelfall {

/// The size of the blackboard that `draw_blackboard` fills, from the point (0, 0).
inline constexpr Rect blackboard_area{0, 0, 380, 320};

/// Draws the gallows in chalk. `parts` runs from 0 to 8, and its fraction is the stroke under way.
/// After a win the figure jumps for joy beside it; after a loss it swings.
void draw_blackboard(Canvas& canvas, float parts, GallowsGame::Phase phase, float seconds_in_phase);

}  // namespace panelfall
