#include "game/view/look.hpp"

#include <optional>

namespace panelfall {
namespace {

constexpr float key_cap_height = 26;
constexpr float key_name_size = 15;

std::optional<Point> arrow_direction(const Text& name) {
    const std::string& symbol = name.in(Language::English);
    if (symbol == "←") return Point{-1, 0};
    if (symbol == "→") return Point{1, 0};
    if (symbol == "↑") return Point{0, -1};
    if (symbol == "↓") return Point{0, 1};
    return std::nullopt;
}

}  // namespace

void draw_heading(Canvas& canvas, const Theme& theme, const Text& heading) {
    const Point centre{layout_area.centre().x, 54};
    TextStyle style{
        .size = 44, .color = black.faded(0.3F), .align = Align::Centre, .max_width = 740};
    canvas.text(heading, centre + Point{0, 3}, style);
    style.color = theme.text;
    const float reach = canvas.text(heading, centre, style) / 2 + 30;
    for (int index = 0; index < 3; ++index) {
        const auto step = static_cast<float>(index);
        const float size = 16 - 4 * step;
        const Point offset{reach + 21 * step - 2 * step * step, 0};
        const Color color = theme.accent.faded(1 - 0.3F * step);
        canvas.rounded_rect(Rect::around(centre - offset, size, size), size / 4, color);
        canvas.rounded_rect(Rect::around(centre + offset, size, size), size / 4, color);
    }
}

void draw_panel(Canvas& canvas, const Theme& theme, Rect area) {
    constexpr float radius = 18;
    canvas.rounded_outline(area.inset(-3).moved({0, 1}), radius + 3, 5, black.faded(0.16F));
    canvas.rounded_rect(
        area, radius, vertical(theme.panel.lighter(0.04F).faded(0.95F), theme.panel.faded(0.95F)));
    canvas.rounded_outline(area, radius, 2,
                           vertical(theme.panel_edge, theme.panel_edge.mixed(theme.panel, 0.5F)));
}

void draw_plate(Canvas& canvas, const Theme& theme, Rect area, bool highlighted) {
    const float radius = std::min(13.F, area.height * 0.3F);
    const Color face = highlighted ? theme.accent : theme.panel.mixed(theme.panel_edge, 0.36F);
    if (highlighted) canvas.shadow(area, radius, 9, theme.accent.faded(0.3F));
    canvas.rounded_rect(area.moved({0, 3}), radius, face.darker(0.42F));
    canvas.rounded_rect(area, radius,
                        vertical(face.lighter(highlighted ? 0.24F : 0.05F), face.darker(0.06F)));
    canvas.rounded_outline(area, radius, 1.5F,
                           vertical(white.faded(highlighted ? 0.6F : 0.14F), white.faded(0)));
}

Color label_color(const Theme& theme, bool highlighted) {
    return highlighted ? theme.on_accent : theme.text;
}

void draw_gauge(Canvas& canvas, Rect area, float fraction, Color color) {
    canvas.rounded_rect(area, area.height / 2, black.faded(0.35F));
    area.width *= std::clamp(fraction, 0.F, 1.F);
    canvas.rounded_rect(area, area.height / 2, vertical(color.lighter(0.2F), color));
}

void draw_chevron(Canvas& canvas, Point centre, float size, Point direction, Color color) {
    const Point ahead = direction * (size / 4);
    const Point side = Point{-direction.y, direction.x} * (size / 2);
    const std::array points{centre - ahead + side, centre + ahead, centre - ahead - side};
    canvas.polyline(points, size / 4, color);
}

void draw_veil(Canvas& canvas) {
    canvas.rect(canvas.bounds(), black.faded(0.6F));
}

void draw_key_cap(Canvas& canvas, const Theme& theme, Point left_centre, const Text& name) {
    const Rect cap{left_centre.x, left_centre.y - key_cap_height / 2, key_cap_width(canvas, name),
                   key_cap_height - 2};
    canvas.rounded_rect(cap.moved({0, 2}), 6, theme.dim_text.darker(0.35F));
    canvas.rounded_rect(cap, 6, vertical(theme.text, theme.text.mixed(theme.dim_text, 0.5F)));
    if (const auto direction = arrow_direction(name)) {
        draw_chevron(canvas, cap.centre(), 10, *direction, theme.panel);
    } else {
        canvas.text(name, cap.centre(),
                    {.size = key_name_size, .color = theme.panel, .align = Align::Centre});
    }
}

float key_cap_width(Canvas& canvas, const Text& name) {
    if (arrow_direction(name)) return key_cap_height;
    return std::max(key_cap_height, canvas.text_width(name, {.size = key_name_size}) + 14);
}

}  // namespace panelfall
