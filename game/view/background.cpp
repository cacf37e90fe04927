#include "game/view/background.hpp"

#include <cmath>

#include "engine/rules/seeded_random.hpp"

namespace panelfall {
namespace {

float draw_between(SeededRandom& random, float low, float high) {
    constexpr int steps = 1000;
    return low + (high - low) * static_cast<float>(random.draw(steps)) / steps;
}

float slow_wave(double seconds, float speed, float phase) {
    return static_cast<float>(std::sin(seconds * speed + phase));
}

void draw_twinkles(Canvas& canvas, SeededRandom& random, double seconds) {
    const Rect window = canvas.bounds();
    for (int count = 0; count < 48; ++count) {
        const Point at{draw_between(random, window.x, window.right()),
                       draw_between(random, window.y, window.y + window.height * 0.6F)};
        const float radius = draw_between(random, 0.8F, 1.9F);
        const float speed = draw_between(random, 0.3F, 0.9F);
        canvas.circle(at, radius, white.faded(0.26F + 0.2F * slow_wave(seconds, speed, at.x)));
    }
}

void draw_drifters(Canvas& canvas, SeededRandom& random, int stage, double seconds, Color color) {
    const Rect lane = canvas.bounds().inset(-70);
    for (int count = 0; count < 16; ++count) {
        const float size = draw_between(random, 22, 74);
        const float start = draw_between(random, 0, lane.height);
        const float phase = draw_between(random, 0, 6.3F);
        const auto fallen = static_cast<float>(std::fmod(start + seconds * size / 7, lane.height));
        const Point at{lane.x + lane.width * (static_cast<float>(count) + 0.5F) / 16 +
                           18 * slow_wave(seconds, 0.2F, phase),
                       lane.y + fallen};
        const auto turned = canvas.rotated(0.6F * slow_wave(seconds, 0.11F, phase), at);
        const Paint paint = vertical(color.faded(0.13F), color.faded(0.04F));
        switch (stage % 4) {
            case 0: canvas.rounded_rect(Rect::around(at, size, size), size / 4, paint); break;
            case 1: canvas.ring(at, size / 2, size / 7, paint); break;
            case 2: canvas.star(at, size * 0.7F, size * 0.3F, 4, paint); break;
            default: canvas.circle(at, size / 2, paint); break;
        }
    }
}

void draw_hills(Canvas& canvas, SeededRandom& random, double seconds, Sky sky) {
    const Rect window = canvas.bounds();
    constexpr int layers = 3;
    std::array<Point, 65> ridge;
    for (int layer = 0; layer < layers; ++layer) {
        const auto depth = static_cast<float>(layer);
        const float level = window.bottom() - 205 + 62 * depth;
        const float length = draw_between(random, 110, 190);
        const float phase = draw_between(random, 0, 6.3F);
        for (std::size_t index = 0; index < ridge.size(); ++index) {
            const float x =
                window.x + window.width * static_cast<float>(index) / (ridge.size() - 1);
            const float speed = 0.02F + 0.02F * depth;
            ridge[index] = {x, level + 26 * slow_wave(seconds, speed, x / length + phase) +
                                   11 * slow_wave(seconds, -speed, x / length * 2.3F + 2 * phase)};
        }
        const Color color = sky.bottom.mixed(sky.top, 0.3F + 0.27F * depth).darker(0.08F * depth);
        // Only as far down as the next hill can dip.
        canvas.area_under(ridge, layer + 1 < layers ? level + 102 : window.bottom(), color);
    }
}

}  // namespace

void draw_background(Canvas& canvas, const Theme& theme, int stage, double seconds) {
    const Sky sky = theme.sky(stage);
    SeededRandom random(stage + 1);
    canvas.fill(sky.top, sky.bottom.lighter(0.08F));
    draw_twinkles(canvas, random, seconds);
    draw_drifters(canvas, random, stage, seconds, sky.bottom.lighter(0.7F));
    draw_hills(canvas, random, seconds, sky);
}

}  // namespace panelfall
