#include <array>
#include <cmath>

#include "game/view/canvas.hpp"

namespace panelfall {
namespace {

constexpr int most_corner_steps = 16;

/// Enough straight pieces for a quarter circle to stay within a third of a pixel.
int corner_steps(float radius_in_pixels) {
    return std::clamp(static_cast<int>(0.96F * std::sqrt(std::max(radius_in_pixels, 0.F))) + 1, 1,
                      most_corner_steps);
}

/// Unit vectors from right to down.
std::span<const Point> quarter_circle(int steps) {
    static const auto table = [] {
        std::array<std::array<Point, most_corner_steps + 1>, most_corner_steps + 1> rows{};
        for (int row = 1; row <= most_corner_steps; ++row) {
            for (int step = 0; step <= row; ++step) {
                const float angle = half_turn / 2 * static_cast<float>(step) / row;
                rows[row][step] = {std::cos(angle), std::sin(angle)};
            }
        }
        return rows;
    }();
    return std::span(table[steps]).first(steps + 1);
}

/// Points out of a path that runs clockwise.
Point edge_normal(Point from, Point to) {
    const Point along = to - from;
    const float length = std::sqrt(along.x * along.x + along.y * along.y);
    return length > 0 ? Point{along.y, -along.x} * (1 / length) : Point{};
}

Rect bounding_box(std::span<const Point> points) {
    Point low = points.front();
    Point high = low;
    for (const Point point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

Vertex invisible(Vertex vertex) {
    vertex.color.alpha = 0;
    return vertex;
}

}  // namespace

/// Makes the vertices of one shape: places them, and colours them by where they lie in it.
class Canvas::Shader {
public:
    Shader(const Canvas& canvas, Paint paint, Rect area)
        : state_(canvas.state_),
          from_(paint.from.faded(state_.opacity)),
          to_(paint.to.faded(state_.opacity)),
          is_flat_(from_ == to_),
          corner_{area.x, area.y},
          slope_(paint.sideways ? Point{1 / std::max(area.width, 1e-3F), 0}
                                : Point{0, 1 / std::max(area.height, 1e-3F)}) {}

    Vertex operator()(Point point) const {
        const Point within = point - corner_;
        return {place(point),
                is_flat_ ? from_ : from_.mixed(to_, within.x * slope_.x + within.y * slope_.y),
                GlyphAtlas::solid_spot};
    }
    [[nodiscard]] Point place(Point point) const {
        return state_.origin + state_.x_axis * point.x + state_.y_axis * point.y;
    }

private:
    State state_;
    Color from_;
    Color to_;
    bool is_flat_;
    Point corner_;
    Point slope_;
};

void Canvas::fill(Color top, Color bottom) {
    const Rect window = state_.clip;
    Vertex* out = begin_strip(4, Shading::Opaque);
    out[0] = {{window.x, window.y}, top, GlyphAtlas::solid_spot};
    out[1] = {{window.right(), window.y}, top, GlyphAtlas::solid_spot};
    out[2] = {{window.x, window.bottom()}, bottom, GlyphAtlas::solid_spot};
    out[3] = {{window.right(), window.bottom()}, bottom, GlyphAtlas::solid_spot};
    end_strip();
}

void Canvas::rect(Rect area, Paint paint) {
    const Shader shader(*this, paint, area);
    Vertex* out = begin_strip(4);
    out[0] = shader({area.x, area.y});
    out[1] = shader({area.right(), area.y});
    out[2] = shader({area.x, area.bottom()});
    out[3] = shader({area.right(), area.bottom()});
    end_strip();
}

void Canvas::rounded_rect(Rect area, float radius, Paint paint) {
    if (area.width <= 0 || area.height <= 0) return;
    trace_rounded(area, radius);
    fill_path({*this, paint, area}, -pixel() / 2, pixel() / 2, true);
}

void Canvas::rounded_outline(Rect area, float radius, float thickness, Paint paint) {
    if (area.width <= 0 || area.height <= 0) return;
    trace_rounded(area, std::max(radius, thickness));
    stroke_path({*this, paint, area}, -thickness, 0, true);
}

void Canvas::shadow(Rect area, float radius, float blur, Color color) {
    trace_rounded(area, radius);
    fill_path({*this, color, area}, -std::min(radius, blur / 2), blur, true);
}

void Canvas::circle(Point centre, float radius, Paint paint) {
    rounded_rect(Rect::around(centre, 2 * radius, 2 * radius), radius, paint);
}

void Canvas::ellipse(Rect area, Paint paint) {
    if (area.width <= 0) return;
    const auto squashed = scaled({1, area.height / area.width}, area.centre());
    circle(area.centre(), area.width / 2, paint);
}

void Canvas::ring(Point centre, float radius, float thickness, Paint paint) {
    const float outer = radius + thickness / 2;
    rounded_outline(Rect::around(centre, 2 * outer, 2 * outer), outer, thickness, paint);
}

void Canvas::arc(Point centre, float radius, float from, float to, float thickness, Paint paint) {
    const float quarters = std::min(4.F, std::abs(to - from) / (half_turn / 2));
    const int steps = 1 + static_cast<int>(quarters * corner_steps(radius * state_.scale));
    path_.clear();
    normals_.clear();
    for (int step = 0; step <= steps; ++step) {
        const float angle = from + (to - from) * static_cast<float>(step) / steps;
        normals_.push_back({std::cos(angle), std::sin(angle)});
        path_.push_back(centre + normals_.back() * radius);
    }
    stroke_path({*this, paint, Rect::around(centre, 2 * radius, 2 * radius)}, -thickness / 2,
                thickness / 2, false);
}

void Canvas::glow(Point centre, float radius, Color color) {
    const Rect area = Rect::around(centre, 2 * radius, 2 * radius);
    trace_rounded(area, radius);
    fill_path({*this, color, area}, -radius, 0, true);
}

void Canvas::line(Point from, Point to, float thickness, Paint paint) {
    const Point side = from == to ? Point{0, -1} : edge_normal(from, to);
    const Point ahead{-side.y, side.x};
    const auto quarter = quarter_circle(corner_steps(thickness / 2 * state_.scale));
    path_.clear();
    normals_.clear();
    const auto turn = [&](Point centre, Point start, Point end) {
        for (const Point unit : quarter) {
            normals_.push_back(start * unit.x + end * unit.y);
            path_.push_back(centre + normals_.back() * (thickness / 2));
        }
    };
    turn(to, side, ahead);
    turn(to, ahead, side * -1);
    turn(from, side * -1, ahead * -1);
    turn(from, ahead * -1, side);
    fill_path({*this, paint, bounding_box(path_)}, -pixel() / 2, pixel() / 2, true);
}

void Canvas::polyline(std::span<const Point> points, float thickness, Paint paint, bool closed) {
    if (points.size() < 2) return;
    trace_points(points, closed);
    stroke_path({*this, paint, bounding_box(points)}, -thickness / 2, thickness / 2, closed);
}

void Canvas::polygon(std::span<const Point> corners, Paint paint) {
    if (corners.size() < 3) return;
    float twice_area = 0;
    Point previous = corners.back();
    for (const Point corner : corners) {
        twice_area += previous.x * corner.y - corner.x * previous.y;
        previous = corner;
    }
    trace_points(corners, true);
    const float outwards = twice_area > 0 ? pixel() / 2 : -pixel() / 2;
    fill_path({*this, paint, bounding_box(corners)}, -outwards, outwards, corners.size() == 3);
}

void Canvas::area_under(std::span<const Point> points, float floor, Paint paint) {
    if (points.size() < 2) return;
    Rect area = bounding_box(points);
    area.height = floor - area.y;
    const Shader shader(*this, paint, area);
    Vertex* out = begin_strip(2 * points.size());
    for (const Point point : points) {
        *out++ = shader(point);
        *out++ = shader({point.x, floor});
    }
    end_strip();
    out = begin_strip(2 * points.size());
    for (const Point point : points) {
        *out++ = invisible(shader(point - Point{0, pixel()}));
        *out++ = shader(point);
    }
    end_strip();
}

void Canvas::star(Point centre, float radius, float inner_radius, int tips, Paint paint) {
    constexpr int most_tips = 32;
    std::array<Point, 2 * most_tips> corners;
    const int count = 2 * std::clamp(tips, 2, most_tips);
    for (int corner = 0; corner < count; ++corner) {
        const float angle = 2 * half_turn * static_cast<float>(corner) / count;
        corners[corner] = centre + Point{std::sin(angle), -std::cos(angle)} *
                                       (corner % 2 == 0 ? radius : inner_radius);
    }
    polygon(std::span(corners).first(count), paint);
}

void Canvas::trace_rounded(Rect area, float radius) {
    radius = std::max(0.F, std::min({radius, area.width / 2, area.height / 2}));
    const auto quarter = quarter_circle(corner_steps(radius * state_.scale));
    const Rect core = area.inset(radius);
    const std::size_t count = quarter.size();
    path_.resize(4 * count);
    normals_.resize(4 * count);
    for (std::size_t step = 0; step < count; ++step) {
        const auto set = [&](std::size_t corner, Point centre, Point normal) {
            normals_[corner * count + step] = normal;
            path_[corner * count + step] = centre + normal * radius;
        };
        const Point unit = quarter[step];
        set(0, {core.right(), core.bottom()}, unit);
        set(1, {core.x, core.bottom()}, {-unit.y, unit.x});
        set(2, {core.x, core.y}, unit * -1);
        set(3, {core.right(), core.y}, {unit.y, -unit.x});
    }
}

void Canvas::trace_points(std::span<const Point> points, bool closed) {
    const std::size_t count = points.size();
    path_.assign(points.begin(), points.end());
    normals_.resize(count);
    Point before =
        closed ? edge_normal(points.back(), points[0]) : edge_normal(points[0], points[1]);
    for (std::size_t index = 0; index < count; ++index) {
        const bool is_end = index + 1 == count;
        const Point after =
            is_end && !closed ? before : edge_normal(points[index], points[is_end ? 0 : index + 1]);
        // A mitre, kept short at sharp corners.
        const Point mean = (before + after) * 0.5F;
        normals_[index] = mean * (1 / std::max(0.25F, mean.x * mean.x + mean.y * mean.y));
        before = after;
    }
}

void Canvas::fill_path(const Shader& shader, float solid_to, float clear_from, bool convex) {
    const std::size_t count = path_.size();
    Vertex* const edge = begin_strip(2 * count + 3 + (convex ? count : 2 * count + 1));
    Vertex* out = edge;
    for (std::size_t index = 0; index < count; ++index) {
        const Vertex solid = shader(path_[index] + normals_[index] * solid_to);
        out[0] = invisible(solid);
        out[0].position = shader.place(path_[index] + normals_[index] * clear_from);
        out[1] = solid;
        out += 2;
    }
    *out++ = edge[0];
    *out++ = edge[1];
    *out++ = edge[1];

    const auto solid = [edge](std::size_t index) { return edge[2 * index + 1]; };
    if (convex) {
        for (std::size_t index = 0; index < count; ++index) {
            *out++ = solid(index % 2 == 0 ? index / 2 : count - 1 - index / 2);
        }
    } else {
        Point sum;
        for (const Point point : path_) sum = sum + point;
        const Vertex middle = shader(sum * (1 / static_cast<float>(count)));
        for (std::size_t index = 0; index < count; ++index) {
            *out++ = solid(index);
            *out++ = middle;
        }
        *out = solid(0);
    }
    end_strip();
}

void Canvas::stroke_path(const Shader& shader, float inner, float outer, bool closed) {
    const float blur = pixel() / 2;
    const float middle = (inner + outer) / 2;
    const float half_core = std::max(0.F, (outer - inner) / 2 - blur);
    const std::array offsets{middle - half_core - 2 * blur, middle - half_core, middle + half_core,
                             middle + half_core + 2 * blur};
    const std::size_t count = path_.size() + (closed ? 1 : 0);
    for (std::size_t band = 0; band < 3; ++band) {
        if (band == 1 && half_core == 0) continue;
        Vertex* out = begin_strip(2 * count);
        for (std::size_t step = 0; step < count; ++step) {
            const std::size_t index = step < path_.size() ? step : 0;
            const Vertex near = shader(path_[index] + normals_[index] * offsets[band]);
            const Vertex far = shader(path_[index] + normals_[index] * offsets[band + 1]);
            *out++ = band == 0 ? invisible(near) : near;
            *out++ = band == 2 ? invisible(far) : far;
        }
        end_strip();
    }
}

}  // namespace panelfall
