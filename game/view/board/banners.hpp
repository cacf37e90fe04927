#pragma once

#include "engine/rules/units.hpp"
#include "game/view/canvas.hpp"
#include "game/view/theme.hpp"

// Large words across a well. Ages are in frames.

namespace panelfall {

class Mixer;

/// "3", "2", "1" and "GO!", by the frames until play starts, which go on below 0.
void draw_countdown(Canvas& canvas, const Theme& theme, Rect well, Frame frames_to_go);
void play_countdown(Mixer& mixer, Frame frames_to_go);

void draw_banner(Canvas& canvas, const Theme& theme, Rect well, const Text& words, Color color,
                 Frame age);
void draw_confetti(Canvas& canvas, const Theme& theme, Rect well, Frame age);

}  // namespace panelfall
