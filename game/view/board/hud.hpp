#pragma once

#include <optional>

#include "engine/rules/stack.hpp"
#include "game/view/canvas.hpp"
#include "game/view/theme.hpp"

namespace panelfall {

/// A labelled figure or gauge beside a well.
struct HudItem {
    Text label;
    Text value;
    std::optional<Color> color{};
    /// Makes it a gauge, filled to a share from 0 to 1.
    std::optional<float> gauge{};
    /// From 0 to 1: the figure swells when it has just changed.
    float pulse = 0;
};

[[nodiscard]] HudItem stop_item(const Theme& theme, const Stack& stack);
[[nodiscard]] HudItem health_item(const Theme& theme, const Stack& stack);

/// A panel that hangs from `top_left`, with a coloured title bar unless the title is empty.
/// Returns the area that it covers.
Rect draw_hud(Canvas& canvas, const Theme& theme, Point top_left, float width, const Text& title,
              Color title_color, const std::vector<HudItem>& items);

/// Tells two players apart in panels and graphs.
[[nodiscard]] Color player_color(const Theme& theme, int player);

}  // namespace panelfall
