#include "game/view/board/banners.hpp"

#include <cmath>

#include "engine/rules/seeded_random.hpp"
#include "game/sound/mixer.hpp"
#include "game/view/easing.hpp"

namespace panelfall {
namespace {

constexpr Frame counted_frames = 3 * frames_per_second;
constexpr Frame go_frames = 36;

void draw_large_words(Canvas& canvas, const Text& words, Point at, float size, float width,
                      Color color) {
    canvas.text(words, at,
                {.size = size,
                 .color = vertical(color.lighter(0.7F), color),
                 .align = Align::Centre,
                 .outline = size / 16,
                 .outline_color = color.darker(0.78F),
                 .max_width = width});
}

}  // namespace

void draw_countdown(Canvas& canvas, const Theme& theme, Rect well, Frame frames_to_go) {
    if (frames_to_go > counted_frames || frames_to_go <= -go_frames) return;
    const Point centre{well.centre().x, well.y + well.height * 0.21F};
    if (frames_to_go <= 0) {
        const float time = static_cast<float>(-frames_to_go) / go_frames;
        const auto fading = canvas.faded(3 * (1 - time));
        const auto grown = canvas.scaled(0.6F + 0.4F * ease_overshoot(4 * time), centre);
        return draw_large_words(canvas, {"GO!", "LOS!"}, centre, 96, well.width, theme.good);
    }
    const int number = (frames_to_go + frames_per_second - 1) / frames_per_second;
    const float time = number - static_cast<float>(frames_to_go) / frames_per_second;
    constexpr float turn = 2 * half_turn;
    canvas.circle(centre, 66, theme.panel.faded(0.85F));
    canvas.ring(centre, 66, 8, theme.panel_edge);
    canvas.arc(centre, 66, turn * (time - 0.25F), turn * 0.75F, 8, theme.accent);
    const auto grown = canvas.scaled(0.5F + 0.5F * ease_overshoot(5 * time), centre);
    draw_large_words(canvas, std::to_string(number), centre, 96, well.width, theme.accent);
}

void play_countdown(Mixer& mixer, Frame frames_to_go) {
    if (frames_to_go < 0 || frames_to_go > counted_frames) return;
    if (frames_to_go % frames_per_second == 0) {
        mixer.play(frames_to_go == 0 ? Sound::Go : Sound::Countdown);
    }
}

void draw_banner(Canvas& canvas, const Theme& theme, Rect well, const Text& words, Color color,
                 Frame age) {
    const Point centre{well.centre().x, well.y + well.height * 0.36F};
    const Rect band = Rect::around(centre, well.width, 92 * ease_out(age / 10.F));
    const auto fading = canvas.faded(age / 6.F);
    canvas.rect(band, theme.well.faded(0.85F));
    canvas.rect({band.x, band.y - 3, band.width, 3}, color);
    canvas.rect({band.x, band.bottom(), band.width, 3}, color);
    const auto grown = canvas.scaled(0.4F + 0.6F * ease_overshoot(age / 18.F), centre);
    draw_large_words(canvas, words, centre, 52, well.width - 28, color);
}

void draw_confetti(Canvas& canvas, const Theme& theme, Rect well, Frame age) {
    SeededRandom random;
    const auto between = [&](float low, float high) {
        return low + (high - low) * static_cast<float>(random.draw(1000)) / 1000;
    };
    for (int scrap = 0; scrap < 70; ++scrap) {
        const float phase = between(0, 6.3F);
        const float fallen = between(2.2F, 4.6F) * age - between(0, well.height);
        const Point at{well.x + between(16, well.width - 16) + 10 * std::sin(phase + age * 0.07F),
                       well.y + std::fmod(fallen, well.height)};
        if (fallen < 0) continue;
        const auto spun = canvas.rotated(phase + age * 0.05F, at);
        canvas.rounded_rect(Rect::around(at, 11, 2 + 6 * std::abs(std::sin(phase + age * 0.13F))),
                            1, theme.block(1 + scrap % 7).lighter(0.2F));
    }
}

}  // namespace panelfall
