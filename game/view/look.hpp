#pragma once

#include "game/view/canvas.hpp"
#include "game/view/theme.hpp"

namespace panelfall {

// The pieces that make all screens look alike.

/// Where a screen's own drawing goes: under its heading, and over the hint bar.
inline constexpr Rect content_area{40, 104, 880, 564};

/// The hint bar covers the layout area from here down.
inline constexpr float hint_bar_top = 680;

void draw_heading(Canvas& canvas, const Theme& theme, const Text& heading);

/// A card to put text and figures on.
void draw_panel(Canvas& canvas, const Theme& theme, Rect area);

/// The face of a button or a row of a list. Write on it in `label_color`.
void draw_plate(Canvas& canvas, const Theme& theme, Rect area, bool highlighted);
[[nodiscard]] Color label_color(const Theme& theme, bool highlighted);

/// A bar that is filled from the left, to a `fraction` from 0 to 1.
void draw_gauge(Canvas& canvas, Rect area, float fraction, Color color);

/// A ">" that points along the unit vector `direction`.
void draw_chevron(Canvas& canvas, Point centre, float size, Point direction, Color color);

/// Darkens all that has been drawn, to set a dialog off.
void draw_veil(Canvas& canvas);

/// A key's name on a small cap. "←", "→", "↑" and "↓" are drawn as arrows.
void draw_key_cap(Canvas& canvas, const Theme& theme, Point left_centre, const Text& name);
[[nodiscard]] float key_cap_width(Canvas& canvas, const Text& name);

}  // namespace panelfall
