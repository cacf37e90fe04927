#include "game/view/canvas.hpp"

#include <cmath>

namespace panelfall {

void Canvas::begin(Viewport viewport, Language language) {
    viewport_ = viewport;
    language_ = language;
    atlas_.make_room();
    list_.batches.clear();
    used_ = 0;
    const float scale = viewport.scale();
    state_ = {{scale, 0},
              {0, scale},
              viewport.to_pixel({}),
              scale,
              1,
              {0, 0, static_cast<float>(viewport.width), static_cast<float>(viewport.height)}};
}

Canvas::Scope Canvas::translated(Point by) {
    saved_.push_back(state_);
    state_.origin = place(by);
    return Scope(*this);
}

Canvas::Scope Canvas::scaled(Point factors, Point about) {
    return transformed({factors.x, 0}, {0, factors.y}, about);
}

Canvas::Scope Canvas::rotated(float angle, Point about) {
    const float cosine = std::cos(angle);
    const float sine = std::sin(angle);
    return transformed({cosine, sine}, {-sine, cosine}, about);
}

Canvas::Scope Canvas::faded(float opacity) {
    saved_.push_back(state_);
    state_.opacity *= std::clamp(opacity, 0.F, 1.F);
    return Scope(*this);
}

Canvas::Scope Canvas::clipped(Rect area) {
    saved_.push_back(state_);
    const Point from = place({area.x, area.y});
    const Point to = place({area.right(), area.bottom()});
    const float left = std::round(std::min(from.x, to.x));
    const float top = std::round(std::min(from.y, to.y));
    state_.clip = state_.clip.intersection({left, top, std::round(std::max(from.x, to.x)) - left,
                                            std::round(std::max(from.y, to.y)) - top});
    return Scope(*this);
}

Canvas::Scope Canvas::transformed(Point x_axis, Point y_axis, Point about) {
    saved_.push_back(state_);
    const Point pivot = place(about);
    const Point new_x = place(x_axis) - state_.origin;
    const Point new_y = place(y_axis) - state_.origin;
    state_.x_axis = new_x;
    state_.y_axis = new_y;
    state_.origin = pivot - new_x * about.x - new_y * about.y;
    constexpr float least_scale = 0.01F;
    state_.scale =
        std::max(least_scale, std::sqrt(std::abs(new_x.x * new_y.y - new_x.y * new_y.x)));
    return Scope(*this);
}

void Canvas::restore() {
    state_ = saved_.back();
    saved_.pop_back();
}

Vertex* Canvas::begin_strip(std::size_t count, Shading shading) {
    auto& batches = list_.batches;
    if (batches.empty() || batches.back().clip != state_.clip || batches.back().shading < shading) {
        batches.push_back({used_, 0, state_.clip, shading});
    }
    strip_start_ = used_;
    used_ += count + 2;
    batches.back().count += count + 2;
    if (list_.vertices.size() < used_) list_.vertices.resize(used_ + used_ / 2);
    return &list_.vertices[strip_start_ + 1];
}

void Canvas::end_strip() {
    // With both ends doubled, the triangles between two strips have no area.
    list_.vertices[strip_start_] = list_.vertices[strip_start_ + 1];
    list_.vertices[used_ - 1] = list_.vertices[used_ - 2];
}

}  // namespace panelfall
