#include "game/view/board/block_art.hpp"

#include <cmath>

namespace panelfall {
namespace {

constexpr Rect unit_cell{0, 0, cell_size, cell_size};

/// Each colour's outline, about a radius of 1.
const std::vector<Point>& symbol_outline(Colour colour) {
    static const auto outlines = [] {
        const auto traced = [](int count, auto point_at) {
            std::vector<Point> points(count);
            for (int i = 0; i < count; ++i) {
                points[i] = point_at(2 * half_turn * i / count, i);
            }
            return points;
        };
        const auto spoke = [](float angle, float length) {
            return Point{std::sin(angle), -std::cos(angle)} * length;
        };
        constexpr float arm = 0.34F;
        constexpr float reach = 0.92F;
        // clang-format off
        return std::array<std::vector<Point>, colourless>{{
            // A heart, a disc, a triangle, a star, a diamond, a drop and a cross.
            {{0, -0.45F}, {0.2F, -0.74F}, {0.48F, -0.86F}, {0.76F, -0.78F}, {0.96F, -0.54F},
             {1, -0.24F}, {0.86F, 0.12F}, {0.5F, 0.53F}, {0, 0.95F}, {-0.5F, 0.53F},
             {-0.86F, 0.12F}, {-1, -0.24F}, {-0.96F, -0.54F}, {-0.76F, -0.78F}, {-0.48F, -0.86F},
             {-0.2F, -0.74F}},
            traced(20, [&](float angle, int) { return spoke(angle, 0.88F); }),
            {{-0.08F, -0.92F}, {0.08F, -0.92F}, {1, 0.66F}, {0.92F, 0.8F}, {-0.92F, 0.8F},
             {-1, 0.66F}},
            traced(10, [&](float angle, int i) {
                return spoke(angle, i % 2 == 0 ? 1.12F : 0.54F) + Point{0, 0.08F};
            }),
            {{0, -1.08F}, {0.86F, 0}, {0, 1.08F}, {-0.86F, 0}},
            traced(16, [&](float angle, int i) {
                if (i == 0) return Point{0, -1.1F};
                return spoke(0.72F + angle * 0.77F, 0.72F) + Point{0, 0.28F};
            }),
            {{-arm, -reach}, {arm, -reach}, {arm, -arm}, {reach, -arm}, {reach, arm}, {arm, arm},
             {arm, reach}, {-arm, reach}, {-arm, arm}, {-reach, arm}, {-reach, -arm}, {-arm, -arm}},
            // The stroke of the shock block's "!", and the colourless block's stud.
            {{-0.32F, -1}, {0.32F, -1}, {0.17F, 0.3F}, {-0.17F, 0.3F}},
            {{-0.4F, -0.4F}, {0.4F, -0.4F}, {0.4F, 0.4F}, {-0.4F, 0.4F}},
        }};
        // clang-format on
    }();
    return outlines[colour - 1];
}

Color lit(Color color, const BlockPose& pose) {
    if (pose.grey > 0) {
        const auto level = static_cast<std::uint8_t>((color.red + color.green + color.blue) / 5);
        color = color.mixed({level, level, static_cast<std::uint8_t>(level + 14)}, pose.grey);
    }
    if (pose.light == 0) return color;
    return pose.light > 0 ? color.lighter(pose.light) : color.darker(-pose.light);
}

/// A raised body: a rim that is lit from above, around a slightly hollow face.
void draw_bevel(Canvas& canvas, Rect area, float unit, Color color, const BlockPose& pose) {
    canvas.rounded_rect(area.inset(unit), 8 * unit,
                        vertical(lit(color.lighter(0.5F), pose), lit(color.darker(0.5F), pose)));
    canvas.rounded_rect(
        {area.x + 4 * unit, area.y + 3.5F * unit, area.width - 8 * unit, area.height - 9 * unit},
        5.5F * unit, vertical(lit(color.lighter(0.06F), pose), lit(color.darker(0.16F), pose)));
}

void draw_face(Canvas& canvas, Face face, Point centre, float unit, Color ink) {
    for (const float side : {-1.F, 1.F}) {
        const Point eye = centre + Point{8.5F * side, -5} * unit;
        const auto at = [&](float x, float y) { return eye + Point{x * side, y} * unit; };
        if (face == Face::Startled) {
            canvas.circle(eye, 6.6F * unit, ink);
            canvas.circle(eye, 5.2F * unit, white);
            canvas.circle(at(-0.6F, 0.4F), 2.5F * unit, ink);
        } else if (face == Face::Wincing) {
            canvas.polyline(std::array{at(4, -4), at(-3, 0), at(4, 4)}, 2.8F * unit, ink);
        } else {
            canvas.polyline(std::array{at(-4, -4), at(4, 4)}, 2.8F * unit, ink);
            canvas.polyline(std::array{at(-4, 4), at(4, -4)}, 2.8F * unit, ink);
        }
    }
    const Point mouth = centre + Point{0, 9.5F * unit};
    const Point size = face == Face::Startled ? Point{9, 10} : Point{14, 3.5F};
    canvas.rounded_rect(Rect::around(mouth, size.x * unit, size.y * unit), 5 * unit, ink);
}

void draw_scowl(Canvas& canvas, Point centre, float unit, Color ink, Color eye_color) {
    for (const float side : {-1.F, 1.F}) {
        const auto at = [&](float x, float y) { return centre + Point{x * side, y} * unit; };
        canvas.polygon({at(3, -5), at(23, -12.5F), at(23, -1), at(18, 4.5F), at(7, 4.5F)}, ink);
        canvas.polygon(
            {at(5.5F, -3.6F), at(21, -9.4F), at(21, -1.8F), at(17, 2.5F), at(8.3F, 2.5F)},
            eye_color);
        canvas.circle(at(12.5F, -1.8F), 3 * unit, ink);
    }
    const auto at = [&](float x, float y) { return centre + Point{x, y} * unit; };
    canvas.polyline(std::array{at(-9, 12), at(-4, 9.3F), at(4, 9.3F), at(9, 12)}, 2.8F * unit, ink);
}

/// Warning stripes, from `left` to `right` along the slab's middle.
void draw_stripes(Canvas& canvas, float left, float right, float middle, float unit, Color color) {
    const float pitch = 17 * unit;
    const int count = static_cast<int>((right - left - 6 * unit) / pitch);
    const float start = (left + right - pitch * static_cast<float>(count - 1)) / 2;
    for (int stripe = 0; stripe < count; ++stripe) {
        const Point centre{start + pitch * static_cast<float>(stripe), middle};
        const auto at = [&](float x, float y) { return centre + Point{x, y} * unit; };
        canvas.polygon({at(0, -8), at(8, -8), at(0, 8), at(-8, 8)}, color);
    }
}

}  // namespace

void draw_symbol(Canvas& canvas, Colour colour, Point centre, float radius, Paint paint) {
    const std::vector<Point>& outline = symbol_outline(colour);
    std::array<Point, 20> corners;
    std::transform(outline.begin(), outline.end(), corners.begin(),
                   [&](Point point) { return centre + point * radius; });
    canvas.polygon(std::span(corners).first(outline.size()), paint);
    if (colour == shock_colour) {
        canvas.circle(centre + Point{0, 0.76F * radius}, 0.26F * radius, paint);
    }
}

void draw_block(Canvas& canvas, const Theme& theme, Colour colour, Rect area, BlockPose pose) {
    const auto moved = canvas.translated({area.x, area.y});
    const auto sized = canvas.scaled(Point{area.width, area.height} * (1 / cell_size), {});
    const Color color = theme.block(colour);
    draw_bevel(canvas, unit_cell, 1, color, pose);

    const Point centre = unit_cell.centre() - Point{0, 1};
    if (pose.face != Face::None)
        return draw_face(canvas, pose.face, centre, 1, color.darker(0.78F));
    if (colour == colourless) {
        return draw_symbol(canvas, colour, centre, 14, lit(color.darker(0.3F), pose));
    }
    const auto crouched =
        canvas.scaled({1 - 0.12F * std::min(pose.hop, 0.F), 1 + 0.3F * std::min(pose.hop, 0.F)},
                      centre + Point{0, 14});
    const Point at = centre - Point{0, 5 * std::max(pose.hop, 0.F)};
    draw_symbol(canvas, colour, at + Point{0, 0.9F}, 15.6F, lit(color.darker(0.55F), pose));
    draw_symbol(canvas, colour, at, 12.6F,
                vertical(lit(color.lighter(0.95F), pose), lit(color.lighter(0.6F), pose)));
}

void draw_slab(Canvas& canvas, const Theme& theme, bool metal, Rect area, float cell,
               BlockPose pose) {
    const float unit = cell / cell_size;
    const Color color = metal ? theme.metal : theme.slab;
    const Color ink = lit(color.darker(0.72F), pose);
    draw_bevel(canvas, area, unit, color, pose);

    const bool is_tall = area.height > 1.5F * cell;
    const Point centre = area.centre() - Point{0, unit};
    if (is_tall) {
        canvas.rounded_outline(area.inset(11 * unit).moved({0, -unit}), 6 * unit, 2 * unit,
                               lit(color.darker(0.28F), pose));
    }
    if (metal || is_tall) {
        const float inset = (is_tall ? 21 : 13) * unit;
        for (const float x : {area.x + inset, area.right() - inset}) {
            for (const float y : {area.y + inset, area.bottom() - inset - 2 * unit}) {
                canvas.circle({x, y}, 3.2F * unit, vertical(lit(color.lighter(0.6F), pose), ink));
            }
        }
    }
    const float face_unit = unit * (is_tall ? 1.7F : area.width < 1.5F * cell ? 0.75F : 1);
    const Color stripe = lit(metal ? color.lighter(0.35F) : color.darker(0.3F), pose);
    const float margin = (metal || is_tall ? 20 : 8) * unit;
    draw_stripes(canvas, area.x + margin, centre.x - 28 * face_unit, centre.y, unit, stripe);
    draw_stripes(canvas, centre.x + 28 * face_unit, area.right() - margin, centre.y, unit, stripe);
    if (pose.face == Face::None) {
        draw_scowl(canvas, centre, face_unit, ink,
                   lit(metal ? theme.bad.lighter(0.4F) : white, pose));
    } else {
        draw_face(canvas, pose.face, centre, face_unit, color.darker(0.78F));
    }
}

void draw_slab_tile(Canvas& canvas, const Theme& theme, bool metal, Rect area, BlockPose pose) {
    const Color color = metal ? theme.metal : theme.slab;
    const float unit = area.width / cell_size;
    draw_bevel(canvas, area, unit, color, pose);
    const auto at = [&](float x, float y) { return area.centre() + Point{x, y} * unit; };
    canvas.polyline(std::array{at(3, -17), at(-5, -5), at(5, 1), at(-3, 15)}, 2.6F * unit,
                    lit(color.darker(0.55F), pose));
}

}  // namespace panelfall
