#include "game/extras/confetti.hpp"

#include <cmath>

#include "engine/rules/seeded_random.hpp"

namespace panelfall {

void draw_confetti_burst(Canvas& canvas, const Theme& theme, Point origin, int pieces,
                         float seconds) {
    constexpr float lifetime = 3;
    if (seconds >= lifetime) return;
    const auto fading = canvas.faded(std::min(lifetime - seconds, 1.F));
    SeededRandom random(pieces);
    const auto spread = [&] { return static_cast<float>(random.draw(2001) - 1001) / 1000; };
    const float flight = 1 - std::exp(-4 * seconds);
    for (int piece = 0; piece < pieces; ++piece) {
        const Point reach{400 * spread(), 130 * spread() - 110};
        const float fall = (55 + 25 * spread()) * seconds * seconds;
        const float spin = 7 * spread() * seconds;
        const Point at = origin + reach * flight + Point{12 * std::sin(spin), fall};
        const auto turned = canvas.rotated(spin, at);
        canvas.rounded_rect(Rect::around(at, 13, 8 + 5 * std::cos(2 * spin)), 2,
                            theme.block(1 + piece % 7));
    }
}

}  // namespace panelfall
