#include "game/view/board/board_effects.hpp"

#include <cmath>

#include "game/view/board/block_art.hpp"
#include "game/view/easing.hpp"

namespace panelfall {
namespace {

constexpr float burst_frames = 32;
constexpr float dust_frames = 26;
constexpr float card_frames = BoardEffects::longest;

void draw_burst(Canvas& canvas, const BoardLook& look, Point at, Colour colour, int strength,
                float age) {
    const float time = age / burst_frames;
    if (time >= 1) return;
    const Color color = look.theme.block(colour);
    if (const float ring = time * 2.4F; ring < 1) {
        if (!look.reduce_flashing) canvas.glow(at, 42, color.lighter(0.7F).faded(1 - ring));
        canvas.ring(at, 12 + 22 * ease_out(ring), 1 + 6 * (1 - ring),
                    color.lighter(0.6F).faded(1 - ring * ring));
    }
    const int shards = 5 + std::min(strength, 5);
    const float reach = 42 + 9 * static_cast<float>(std::min(strength, 8));
    for (int shard = 0; shard < shards; ++shard) {
        const float angle = 2 * half_turn * shard / shards + at.x + at.y;
        const bool is_large = shard % 2 == 0;
        const Point place = at + Point{0, 46 * time * time} +
                            Point{std::cos(angle), std::sin(angle)} *
                                (reach * (is_large ? 1 : 0.66F) * ease_out(time));
        const float radius = (is_large ? 8.5F : 7) * (1 - time * time);
        const auto spun = canvas.rotated(angle + 4 * time, place);
        if (is_large) {
            draw_symbol(canvas, colour, place, radius, color.lighter(0.25F));
        } else {
            canvas.star(place, radius, radius / 3, 4, color.lighter(0.85F));
        }
    }
}

void draw_dust(Canvas& canvas, Point left, float width, float age) {
    const float time = age / dust_frames;
    if (time >= 1) return;
    const int puffs = static_cast<int>(width / 32);
    for (int puff = 0; puff <= puffs; ++puff) {
        const float along = static_cast<float>(puff) / static_cast<float>(std::max(puffs, 1));
        const Point drift{(along - 0.5F) * 44, puff % 2 == 0 ? -15.F : -7.F};
        canvas.glow(left + Point{along * width, 0} + drift * ease_out(time), 12 + 14 * time,
                    white.faded(0.55F * (1 - time)));
    }
}

void draw_card(Canvas& canvas, const Theme& theme, Point start, int count, bool is_chain,
               float age) {
    const float time = age / card_frames;
    const float size = is_chain ? 0.72F + 0.06F * static_cast<float>(std::min(count, 13))
                                : 0.64F + 0.035F * static_cast<float>(std::min(count, 16));
    const Point at = start - Point{0, 36 * ease_out(time)};
    // It is soon see-through, as the blocks behind it are the ones to play next.
    const auto fading = canvas.faded((1 - time) * 2.2F);
    const auto grown = canvas.scaled(size * (0.3F + 0.7F * ease_overshoot(age / 9)), at);
    const auto tilted = canvas.rotated(is_chain ? -0.1F : 0, at);

    const Text label = fmt::format("{}{}", is_chain ? "x" : "", count);
    const Color color = is_chain ? chain_color(theme, count) : theme.text;
    const Color ink = is_chain ? color.darker(0.72F) : theme.panel;
    TextStyle style{.size = 30, .color = ink, .align = Align::Centre};
    const Rect card = Rect::around(at, std::max(40.F, canvas.text_width(label, style) + 20), 40);
    if (is_chain) {
        const auto spun = canvas.rotated(age * 0.03F, at);
        const float radius = card.width / 2 + 15;
        canvas.star(at, radius, radius * 0.68F, 10, color.lighter(0.55F).faded(1.2F - 2.6F * time));
        style = {.size = 30, .align = Align::Centre, .outline = 2.5F, .outline_color = ink};
    }
    canvas.rounded_rect(card.inset(-2.5F), 13, ink);
    canvas.rounded_rect(card, 11, vertical(color.lighter(0.3F), color.darker(0.2F)));
    canvas.text(label, at, style);
}

}  // namespace

Color chain_color(const Theme& theme, int chain) {
    constexpr std::array<Colour, 6> heat{2, 3, 6, 5, 7, 1};
    return theme.block(heat[std::clamp(chain <= 4 ? chain - 2 : chain / 2 + 1, 0, 5)]);
}

void BoardEffects::add_burst(Point at, Colour colour, int strength) {
    add({Kind::Burst, at, strength, colour});
}

void BoardEffects::add_dust(Point left, float width) {
    add({Kind::Dust, left, static_cast<int>(width)});
}

void BoardEffects::add_chain_card(Point at, int chain) {
    add({Kind::ChainCard, at, chain});
}

void BoardEffects::add_size_card(Point at, int size) {
    add({Kind::SizeCard, at, size});
}

void BoardEffects::add(const Effect& effect) {
    effects_.insert(std::find_if(effects_.begin(), effects_.end(),
                                 [&](const Effect& other) { return other.kind > effect.kind; }),
                    effect);
}

void BoardEffects::advance() {
    for (Effect& effect : effects_) ++effect.age;
    std::erase_if(effects_, [](const Effect& effect) { return effect.age >= longest; });
}

void BoardEffects::draw(Canvas& canvas, const BoardLook& look) const {
    for (const Effect& effect : effects_) {
        const auto age = static_cast<float>(effect.age);
        if (effect.kind == Kind::Dust) {
            draw_dust(canvas, effect.at, static_cast<float>(effect.amount), age);
        } else if (effect.kind == Kind::Burst) {
            draw_burst(canvas, look, effect.at, effect.colour, effect.amount, age);
        } else {
            draw_card(canvas, look.theme, effect.at, effect.amount, effect.kind == Kind::ChainCard,
                      age);
        }
    }
}

}  // namespace panelfall
