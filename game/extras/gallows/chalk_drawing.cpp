#include "game/extras/gallows/chalk_drawing.hpp"

#include <cmath>

#include "game/view/easing.hpp"

namespace panelfall {
namespace {

using Stroke = std::vector<Point>;
using ChalkPart = std::vector<Stroke>;

constexpr Color chalk_white = Color::rgb(0xF4F1E4);
constexpr Color chalk_yellow = Color::rgb(0xFFE08A);
constexpr float chalk_width = 6;
constexpr Point rope_hook{252, 48};
constexpr Point figure_head{252, 112};
constexpr int gallows_parts = 4;

Stroke chalk_arc(Point centre, Point radii, float from, float to) {
    constexpr int segments = 28;
    Stroke stroke;
    for (int i = 0; i <= segments; ++i) {
        const float angle = from + (to - from) * static_cast<float>(i) / segments;
        stroke.push_back(centre + Point{radii.x * std::cos(angle), radii.y * std::sin(angle)});
    }
    return stroke;
}

/// One part for each miss.
std::array<ChalkPart, GallowsGame::misses_to_lose> chalk_parts() {
    return {{
        {{{36, 286}, {190, 288}, {344, 285}},
         chalk_arc({112, 285}, {56, 32}, half_turn, 2 * half_turn)},
        {{{112, 253}, {114, 150}, {111, 44}}},
        {{{100, 49}, {190, 46}, {270, 48}}, {{113, 98}, {162, 48}}},
        {{rope_hook, {252, 86}}},
        {chalk_arc(figure_head, {26, 26}, -half_turn / 2, 1.5F * half_turn)},
        {{{252, 138}, {253, 170}, {252, 200}}},
        {{{252, 154}, {230, 166}, {216, 186}}, {{252, 154}, {274, 166}, {288, 186}}},
        {{{252, 200}, {236, 226}, {234, 250}, {224, 252}},
         {{252, 200}, {268, 226}, {270, 250}, {280, 252}}},
    }};
}

float chalk_distance(Point a, Point b) {
    return std::hypot(b.x - a.x, b.y - a.y);
}

/// Draws a share of the part's length, and the stick of chalk where it has got to.
void draw_part(Canvas& canvas, const ChalkPart& part, float share, Color color) {
    if (share <= 0) return;
    float left = 0;
    for (const Stroke& stroke : part) {
        for (std::size_t i = 1; i < stroke.size(); ++i) {
            left += share * chalk_distance(stroke[i - 1], stroke[i]);
        }
    }
    for (const Stroke& stroke : part) {
        for (std::size_t i = 1; i < stroke.size(); ++i) {
            const Point from = stroke[i - 1];
            const float length = chalk_distance(from, stroke[i]);
            const Point to = from + (stroke[i] - from) * std::min(left / length, 1.F);
            canvas.line(from, to, chalk_width, color);
            left -= length;
            if (left < 0 && share < 1) {
                canvas.line(to + Point{5, 7}, to + Point{27, 35}, 12, black.faded(0.25F));
                canvas.line(to, to + Point{26, 24}, 12, white);
                return;
            }
        }
    }
}

/// `cheer` runs from -1, a frown, to 1, a smile.
void draw_chalk_face(Canvas& canvas, float cheer, bool eyes_crossed) {
    const auto placed = canvas.translated(figure_head);
    for (const float x : {-9.F, 9.F}) {
        if (eyes_crossed) {
            canvas.line({x - 4, -9}, {x + 4, -1}, 3, chalk_yellow);
            canvas.line({x - 4, -1}, {x + 4, -9}, 3, chalk_yellow);
        } else {
            canvas.circle({x, -5}, 3.2F, chalk_yellow);
        }
    }
    canvas.polyline(chalk_arc({0, 10 - 4 * cheer}, {11, 9 * cheer}, 0.4F, half_turn - 0.4F), 3,
                    chalk_yellow);
}

void draw_freed_figure(Canvas& canvas, float seconds) {
    const float jump = std::abs(std::sin(seconds * 5));
    const auto shown = canvas.faded(ease_out(seconds * 3));
    const auto placed = canvas.translated({20, 32 - 26 * jump});
    const float wave = 12 * jump;
    const float kick = 16 * jump;
    draw_part(canvas,
              {chalk_arc(figure_head, {26, 26}, 0, 2 * half_turn),
               {{252, 138}, {252, 200}},
               {{204, 130 - wave}, {224, 152}, {252, 158}, {280, 152}, {300, 130 - wave}},
               {{230 - kick, 250 - kick / 2}, {252, 200}, {274 + kick, 250 - kick / 2}}},
              1, chalk_yellow);
    draw_chalk_face(canvas, 1, false);
}

void draw_slate(Canvas& canvas) {
    const Color wood = Color::rgb(0xB9814A);
    canvas.shadow(blackboard_area.moved({0, 6}), 16, 16, black.faded(0.35F));
    canvas.rounded_rect(blackboard_area, 16, vertical(wood.lighter(0.15F), wood.darker(0.2F)));
    canvas.rounded_rect(blackboard_area.inset(12), 8,
                        vertical(Color::rgb(0x1F4A40), Color::rgb(0x173730)));
    // Smears of old chalk, and a sun to keep the empty board company.
    canvas.glow({130, 130}, 110, white.faded(0.05F));
    canvas.glow({270, 210}, 90, white.faded(0.04F));
    const Point sun{326, 62};
    const Color faint = Color::rgb(0x8FA070);
    canvas.ring(sun, 13, 3, faint);
    for (int ray = 0; ray < 8; ++ray) {
        const auto turned = canvas.rotated(static_cast<float>(ray) * half_turn / 4 + 0.2F, sun);
        canvas.line(sun + Point{19, 0}, sun + Point{26, 0}, 3, faint);
    }
}

}  // namespace

void draw_blackboard(Canvas& canvas, float parts, GallowsGame::Phase phase,
                     float seconds_in_phase) {
    static const auto all_parts = chalk_parts();
    const auto draw_parts = [&](int first, int end, Color color) {
        for (int i = first; i < end; ++i) {
            draw_part(canvas, all_parts[i], std::min(parts - static_cast<float>(i), 1.F), color);
        }
    };
    draw_slate(canvas);
    if (phase == GallowsGame::Phase::Won) {
        draw_part(canvas, all_parts[0], 1, chalk_white);
        draw_parts(1, gallows_parts - 1, chalk_white);
        draw_freed_figure(canvas, seconds_in_phase);
        return;
    }
    draw_parts(0, gallows_parts - 1, chalk_white);

    const bool is_complete = parts >= GallowsGame::misses_to_lose;
    const float swing = is_complete ? 0.09F * ease_in_out(seconds_in_phase - 0.6F) : 0;
    const auto swinging = canvas.rotated(swing * std::sin(seconds_in_phase * 2.4F), rope_hook);
    draw_parts(gallows_parts - 1, gallows_parts, chalk_white);
    draw_parts(gallows_parts, GallowsGame::misses_to_lose, chalk_yellow);
    if (parts >= gallows_parts + 1) {
        draw_chalk_face(canvas, std::max(0.55F - (parts - 5) * 0.65F, -0.8F), is_complete);
    }
}

}  // namespace panelfall
