#pragma once

#include <algorithm>
#include <numbers>

namespace panelfall {

/// In radians.
inline constexpr float half_turn = std::numbers::pi_v<float>;

struct Point {
    float x = 0;
    float y = 0;  ///< grows downwards

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
    bool operator==(const Point&) const = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] static constexpr Rect around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    /// Smaller by `margin` on every side; larger if it is negative.
    [[nodiscard]] constexpr Rect inset(float margin) const {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }
    [[nodiscard]] constexpr Rect moved(Point by) const {
        return {x + by.x, y + by.y, width, height};
    }
    [[nodiscard]] constexpr Rect intersection(Rect other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::max(0.F, std::min(right(), other.right()) - left),
                std::max(0.F, std::min(bottom(), other.bottom()) - top)};
    }
    bool operator==(const Rect&) const = default;
};

/// Screens lay themselves out in this area, which is whole and centred in a window of any shape.
inline constexpr Rect layout_area{0, 0, 960, 720};

/// Where the layout area lies in a window.
struct Viewport {
    int width = 960;  ///< in pixels
    int height = 720;

    /// Pixels to a logical unit.
    [[nodiscard]] constexpr float scale() const {
        return std::min(static_cast<float>(std::max(width, 1)) / layout_area.width,
                        static_cast<float>(std::max(height, 1)) / layout_area.height);
    }
    /// The whole window in logical units: the layout area, and what shows around it.
    [[nodiscard]] constexpr Rect bounds() const {
        return Rect::around(layout_area.centre(), static_cast<float>(width) / scale(),
                            static_cast<float>(height) / scale());
    }
    [[nodiscard]] constexpr Point to_logical(Point pixel) const {
        return pixel * (1 / scale()) + Point{bounds().x, bounds().y};
    }
    [[nodiscard]] constexpr Point to_pixel(Point logical) const {
        return (logical - Point{bounds().x, bounds().y}) * scale();
    }
};

}  // namespace panelfall
