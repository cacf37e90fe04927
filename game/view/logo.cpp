#include "game/view/logo.hpp"

#include <cmath>

#include "game/view/easing.hpp"

namespace panelfall {
namespace {

void draw_logo_block(Canvas& canvas, Rect area, Color color) {
    const float size = area.width;
    const float radius = size * 0.2F;
    canvas.rounded_rect(area, radius, color.darker(0.42F));
    const Rect face{area.x, area.y, size, size * 0.9F};
    canvas.rounded_rect(face, radius, vertical(color.lighter(0.5F), color.darker(0.1F)));
    canvas.rounded_rect(face.inset(size * 0.05F), radius * 0.78F,
                        vertical(color.lighter(0.14F), color.darker(0.14F)));
    canvas.rounded_rect({area.x + size * 0.1F, area.y + size * 0.08F, size * 0.8F, size * 0.3F},
                        radius * 0.6F, vertical(white.faded(0.3F), white.faded(0)));
}

}  // namespace

void draw_logo(Canvas& canvas, const Theme& theme, Point centre, float block_size, float seconds) {
    constexpr std::string_view letters = "PANELFALL";
    constexpr std::array colours{1, 7, 4, 2, 3, 6, 5, 1, 7};
    constexpr std::size_t first_falling = 5;
    constexpr float fall_seconds = 0.32F;
    constexpr float squash_seconds = 0.24F;

    for (std::size_t index = 0; index < letters.size(); ++index) {
        const auto place = static_cast<float>(index);
        const float age = seconds - 0.055F * place;
        const float squash =
            0.2F *
            std::sin(half_turn * std::clamp((age - fall_seconds) / squash_seconds, 0.F, 1.F));
        // The letters of "FALL" tumble down a step each.
        const float steps = index < first_falling ? 0 : place - first_falling + 1;
        const float sway = std::sin(seconds * 1.5F - place * 0.7F) * ease_in(age - 0.5F);
        const Point at =
            centre + Point{(place - 4) * 1.07F, steps * 0.11F - 0.1F + 0.025F * sway -
                                                    4 * (1 - ease_in(age / fall_seconds))} *
                         block_size;
        const Rect area = Rect::around(at, block_size, block_size);
        const Color color = theme.block(colours[index]);

        const auto appearing = canvas.faded(age / 0.12F);
        const auto tilted = canvas.rotated(steps * 0.045F, at);
        const auto squashed = canvas.scaled({1 + squash / 2, 1 - squash}, {at.x, area.bottom()});
        canvas.shadow(area.moved({0, block_size * 0.08F}).inset(block_size * 0.04F),
                      block_size * 0.2F, block_size * 0.16F, black.faded(0.4F));
        draw_logo_block(canvas, area, color);
        canvas.text(std::string(1, letters[index]), at - Point{0, block_size * 0.05F},
                    {.size = block_size * 0.72F,
                     .align = Align::Centre,
                     .outline = block_size * 0.05F,
                     .outline_color = color.darker(0.55F)});
    }
}

void draw_icon(Canvas& canvas, const Theme& theme, Rect area) {
    const float size = area.width * 0.44F;
    const auto block = [&](float x, float y, int colour) {
        draw_logo_block(canvas, {area.x + area.width * x, area.y + area.height * y, size, size},
                        theme.block(colour));
    };
    block(0.04F, 0.54F, 1);
    block(0.5F, 0.54F, 3);
    block(0.04F, 0.09F, 2);
    const auto tilted = canvas.rotated(0.2F, {area.x + area.width * 0.74F, area.y + size * 0.6F});
    block(0.52F, 0.04F, 4);
}

}  // namespace panelfall
