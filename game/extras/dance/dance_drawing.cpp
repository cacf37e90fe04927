#include <cmath>

#include "game/extras/confetti.hpp"
#include "game/extras/dance/dance_screen.hpp"
#include "game/view/easing.hpp"
#include "game/view/look.hpp"

namespace panelfall {
namespace {

using DancePhase = DanceGame::Phase;

constexpr Rect row_panel{90, 98, 780, 148};
constexpr Rect figures_panel{40, 346, 212, 310};
constexpr Point dance_floor{480, 612};
constexpr Point verdict_place{480, 288};
constexpr float tile_size = 86;
constexpr float tile_pitch = 104;
constexpr float quarter_turn = half_turn / 2;
constexpr std::array all_arrows{Arrow::Left, Arrow::Down, Arrow::Up, Arrow::Right};

float float_seconds(Seconds time) {
    return static_cast<float>(time.count());
}

Color arrow_color(const Theme& theme, Arrow arrow) {
    constexpr std::array block_colours{5, 3, 2, 1};
    return theme.block(block_colours[static_cast<int>(arrow)]);
}

/// `light` runs from 0, an outline of an arrow's colour on a dark tile, to 1, a shining tile.
void draw_arrow_tile(Canvas& canvas, const Theme& theme, Rect area, Arrow arrow, float light) {
    const Color color = arrow_color(theme, arrow);
    const Color face = theme.panel.mixed(theme.panel_edge, 0.4F).mixed(color, light);
    const float radius = area.width / 5;
    if (light > 0) canvas.shadow(area, radius, 14, color.faded(0.55F * light));
    canvas.rounded_rect(area.moved({0, 4}), radius, face.darker(0.45F));
    canvas.rounded_rect(area, radius, vertical(face.lighter(0.06F + 0.25F * light), face));

    constexpr std::array quarter_turns{2.F, 1.F, 3.F, 0.F};
    const auto placed = canvas.translated(area.centre());
    const auto sized = canvas.scaled(area.width / 100, {});
    const auto turned = canvas.rotated(quarter_turn * quarter_turns[static_cast<int>(arrow)], {});
    const Color ink = color.lighter(0.15F).mixed(white, light);
    for (const Point end : {Point{-25, 0}, Point{4, -22}, Point{4, 22}}) {
        canvas.line(end, {26, 0}, 15, ink);
    }
}

void draw_figure(Canvas& canvas, const Theme& theme, float y, const Text& label,
                 const std::string& figure) {
    canvas.text(label, {figures_panel.x + 20, y}, {.size = 19, .color = theme.dim_text});
    canvas.text(figure, {figures_panel.right() - 20, y},
                {.size = 24, .color = theme.text, .align = Align::Right, .max_width = 100});
}

}  // namespace

Rect DanceScreen::button_area(Arrow arrow) {
    constexpr std::array<Point, 4> offsets{{{-1, 0}, {0, 1}, {0, -1}, {1, 0}}};
    return Rect::around(Point{806, 501} + offsets[static_cast<int>(arrow)] * 77, 74, 74);
}

Button DanceScreen::next_round_button() {
    return {{640, 146, 200, 54}, {"New round", "Neue Runde"}};
}

void DanceScreen::draw(Canvas& canvas) const {
    draw_heading(canvas, context().theme(), heading());
    draw_stage(canvas);
    draw_figures(canvas);
    draw_buttons(canvas);
    draw_panel(canvas, context().theme(), row_panel);
    if (game_.phase() == DancePhase::Over) {
        draw_round_over(canvas);
    } else if (!game_.is_paused()) {
        draw_row(canvas);
        draw_verdict(canvas);
    }
}

void DanceScreen::draw_stage(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const float beat = float_seconds(music_time_) * dance_beats_per_minute / 60;
    const auto move = static_cast<std::size_t>(dancer_.move());
    const Color light = move < all_arrows.size() ? arrow_color(theme, all_arrows[move]) : white;
    const bool is_calm = context().settings().reduce_flashing;

    for (const float side : {-1.F, 1.F}) {
        const Point lamp{dance_floor.x + 190 * side, row_panel.bottom() - 10};
        const float sweep = dance_floor.x + 50 * side * std::sin(beat * quarter_turn / 2);
        canvas.polygon({lamp - Point{10, 0},
                        lamp + Point{10, 0},
                        {sweep + 130, dance_floor.y},
                        {sweep - 130, dance_floor.y}},
                       vertical((is_calm ? white : light).faded(0.24F), white.faded(0.02F)));
    }
    constexpr int floor_blocks = 8;
    for (int i = 0; i < floor_blocks; ++i) {
        const bool is_lit = (i + static_cast<int>(beat)) % 2 == 0;
        const float shine = is_calm ? 0.5F : is_lit ? 1 - 0.6F * std::fmod(beat, 1.F) : 0.25F;
        const Color color = theme.panel.mixed(theme.block(1 + i % 6), shine);
        const Rect block{dance_floor.x - 196 + 49 * static_cast<float>(i) + 1, dance_floor.y, 47,
                         44};
        canvas.rounded_rect(block, 9, vertical(color.lighter(0.2F), color.darker(0.25F)));
    }
    dancer_.draw(canvas, dance_floor, beat, theme.block(6), theme.block(4));
}

void DanceScreen::draw_row(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const auto left = static_cast<float>(game_.time_bar().fraction_left());
    const Color bar = left > 0.5F ? theme.good : left > 0.25F ? theme.accent : theme.bad;
    draw_gauge(canvas, {row_panel.x + 26, row_panel.bottom() - 28, row_panel.width - 52, 14}, left,
               bar);

    const auto stumble = static_cast<float>(game_.stumble().fraction_left());
    const float reach = context().settings().reduce_shake ? 4 : 20;
    const auto shaken = canvas.translated({reach * stumble * stumble * std::sin(stumble * 30), 0});
    const float phase_time = float_seconds(game_.time_in_phase());
    const float since_step = float_seconds(game_.time_since_step());
    const auto dimmed =
        canvas.faded(game_.phase() == DancePhase::Missed ? 1 - 0.7F * ease_out(phase_time * 2) : 1);

    const int count = static_cast<int>(game_.arrows().size());
    const int done = game_.arrows_done();
    for (int i = 0; i < count; ++i) {
        const auto place = static_cast<float>(i);
        Point centre{
            row_panel.centre().x + tile_pitch * (place - static_cast<float>(count - 1) / 2),
            row_panel.y + 60};
        float size = tile_size;
        if (game_.phase() == DancePhase::Entering) {
            size *= ease_overshoot(phase_time * 7 - place * 0.15F + 0.3F);
        } else if (game_.phase() == DancePhase::Hit) {
            centre.y -= 12 * std::sin(2 * quarter_turn * ease_out(phase_time * 2.5F - place / 8));
        }
        if (i + 1 == done) size += 16 * (1 - ease_out(since_step * 5));
        if (size < 8) continue;
        const Rect tile = Rect::around(centre, size, size);
        draw_arrow_tile(canvas, theme, tile, game_.arrows()[i], i < done ? 1 : 0);
        if (stumble > 0) canvas.rounded_outline(tile, size / 5, 4, theme.bad.faded(stumble));

        if (i == done && game_.phase() == DancePhase::Entering) {
            const bool is_late =
                done > 0 && game_.time_since_step() > DanceGame::longest_hesitation;
            canvas.rounded_outline(tile.inset(-6).moved({0, 2}), size / 5 + 5, 3,
                                   is_late ? theme.bad : theme.cursor);
        }
    }
}

void DanceScreen::draw_verdict(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const auto shout = [&](const Text& words, Color color, float age) {
        const auto popping = canvas.scaled(0.6F + 0.4F * ease_overshoot(age * 6), verdict_place);
        canvas.text(words, verdict_place,
                    {.size = 44,
                     .color = color,
                     .align = Align::Centre,
                     .outline = 4,
                     .outline_color = theme.panel});
    };
    const float phase_time = float_seconds(game_.time_in_phase());
    if (game_.phase() == DancePhase::Hit) {
        const double left = game_.time_bar().fraction_left();
        const Text praise = left > 0.65   ? Text{"Brilliant!", "Spitze!"}
                            : left > 0.35 ? Text{"Great!", "Super!"}
                                          : Text{"Just made it!", "Geschafft!"};
        shout(Text{"{} +{}"}.with(praise, game_.results().back()), theme.good, phase_time);
    } else if (game_.phase() == DancePhase::Missed) {
        shout({"Too slow!", "Zu langsam!"}, theme.bad.lighter(0.35F), phase_time);
    } else if (!game_.stumble().is_finished()) {
        shout({"Missed!", "Daneben!"}, theme.bad.lighter(0.35F),
              float_seconds(game_.time_since_step()));
    } else if (game_.round() == 1 && game_.results().empty()) {
        canvas.text({"Enter the arrows before the bar runs out.",
                     "Gib die Pfeile ein, bevor der Balken leer ist."},
                    verdict_place, {.size = 24, .color = theme.text, .align = Align::Centre});
    }
}

void DanceScreen::draw_round_over(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const float age = float_seconds(game_.time_in_phase());
    canvas.text({"Round over", "Runde vorbei"}, {124, 146}, {.size = 40, .color = theme.text});
    canvas.text(Text{"Score {}  ·  Best {}", "Punkte {}  ·  Rekord {}"}.with(game_.score(),
                                                                             game_.best_score()),
                {126, 200}, {.size = 26, .color = theme.accent});

    constexpr std::array hits_for_star{6, 8, 10};
    for (int i = 0; i < 3; ++i) {
        const auto place = static_cast<float>(i);
        const Point centre{452 + 62 * place, 148};
        canvas.star(centre, 27, 13, 5, theme.panel_edge);
        const float size = ease_overshoot(age * 4 - place);
        if (game_.hits() >= hits_for_star[i] && size > 0.1F) {
            canvas.star(centre, 29 * size, 14 * size, 5,
                        vertical(theme.accent.lighter(0.4F), theme.accent));
        }
    }
    next_round_button().draw(canvas, context(), true);

    Text verdict = Text{"{} of 10 in time", "{} von 10 geschafft"}.with(game_.hits());
    if (game_.is_new_best()) verdict = Text{"{} – a new best!", "{} – neuer Rekord!"}.with(verdict);
    canvas.text(verdict, verdict_place, {.size = 30, .color = theme.text, .align = Align::Centre});
    if (game_.is_won()) draw_confetti_burst(canvas, theme, {480, 380}, 12 * game_.hits(), age);
}

void DanceScreen::draw_figures(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const float middle = figures_panel.centre().x;
    const float top = figures_panel.y;
    draw_panel(canvas, theme, figures_panel);
    canvas.text({"Score", "Punkte"}, {middle, top + 28},
                {.size = 19, .color = theme.dim_text, .align = Align::Centre});
    canvas.text(std::to_string(game_.score()), {middle, top + 68},
                {.size = 50, .color = theme.accent, .align = Align::Centre});

    const std::vector<int>& results = game_.results();
    for (std::size_t i = 0; i < DanceGame::combos_per_round; ++i) {
        const std::size_t line = i / 5;
        const Point centre{middle + 35 * (static_cast<float>(i % 5) - 2),
                           top + 122 + 34 * static_cast<float>(line)};
        if (i >= results.size()) {
            canvas.ring(centre, 10, 3, i == results.size() ? theme.text : theme.panel_edge);
        } else if (results[i] > 0) {
            canvas.star(centre, 15, 7.5F, 5, theme.good);
        } else {
            canvas.line(centre - Point{7, 7}, centre + Point{7, 7}, 5, theme.bad);
            canvas.line(centre - Point{7, -7}, centre + Point{7, -7}, 5, theme.bad);
        }
    }
    draw_figure(canvas, theme, top + 204, {"Round", "Runde"}, std::to_string(game_.round()));
    draw_figure(canvas, theme, top + 241, {"Best", "Rekord"}, std::to_string(game_.best_score()));
    canvas.text(Text{"Seed {}"}.with(seed_), {middle, top + 283},
                {.size = 17, .color = theme.dim_text, .align = Align::Centre, .max_width = 196});
}

void DanceScreen::draw_buttons(Canvas& canvas) const {
    for (const Arrow arrow : all_arrows) {
        const Rect area = button_area(arrow);
        const auto glow =
            static_cast<float>(button_glows_[static_cast<int>(arrow)].fraction_left());
        const float hover = context().input().mouse().is_over(area) ? 0.2F : 0;
        draw_arrow_tile(canvas, context().theme(), area.inset(1 + 3 * glow), arrow,
                        std::max(glow, hover));
    }
}

}  // namespace panelfall
