#include "game/screens/replays/timeline.hpp"

#include <cmath>

#include "game/app/devices.hpp"
#include "game/view/board/game_words.hpp"
#include "game/view/look.hpp"

namespace panelfall {
namespace {

constexpr Rect step_back_button{32, 626, 36, 36};
constexpr Rect pause_button{70, 623, 42, 42};
constexpr Rect step_button{114, 626, 36, 36};
constexpr Rect slower_button{158, 626, 24, 36};
constexpr Rect faster_button{230, 626, 24, 36};

void draw_play_sign(Canvas& canvas, Point centre, float size, float direction, Color color) {
    const auto at = [&](float x, float y) { return centre + Point{x * direction, y} * size; };
    canvas.polygon({at(-0.7F, -1), at(1, 0), at(-0.7F, 1)}, color);
}

void draw_buttons(Canvas& canvas, const Theme& theme, const Mouse& mouse,
                  const Playback& playback) {
    for (const Rect button : {step_back_button, step_button, slower_button, faster_button}) {
        if (mouse.is_over(button)) canvas.rounded_rect(button, 9, white.faded(0.14F));
    }
    for (const float direction : {-1.F, 1.F}) {
        const Point centre = (direction < 0 ? step_back_button : step_button).centre();
        draw_play_sign(canvas, centre - Point{2 * direction, 0}, 7, direction, theme.text);
        canvas.rounded_rect(Rect::around(centre + Point{7 * direction, 0}, 3, 14), 1, theme.text);
        draw_chevron(canvas, (direction < 0 ? slower_button : faster_button).centre(), 13,
                     {direction, 0}, theme.text);
    }
    const Point centre = pause_button.centre();
    canvas.circle(
        centre, 20,
        vertical(theme.accent.lighter(mouse.is_over(pause_button) ? 0.5F : 0.2F), theme.accent));
    if (playback.is_paused() || playback.frame() == playback.length()) {
        draw_play_sign(canvas, centre + Point{1, 0}, 10, 1, theme.on_accent);
    } else {
        for (const float side : {-5.F, 5.F}) {
            canvas.rounded_rect(Rect::around(centre + Point{side, 0}, 6, 19), 2, theme.on_accent);
        }
    }
    const float speed = playback.speed();
    const float size = std::abs(speed);
    canvas.text(fmt::format("{}{}x", speed < 0 ? "–" : "",
                            size >= 1      ? fmt::format("{}", size)
                            : size == 0.5F ? "½"
                                           : "¼"),
                {(slower_button.right() + faster_button.x) / 2, centre.y},
                {.size = 22, .color = theme.accent, .align = Align::Centre, .max_width = 48});
}

}  // namespace

Timeline::Timeline(const Replay& replay) : statistics_(replay) {
    for (std::size_t player = 0; player < statistics_.players.size(); ++player) {
        for (const Statistics::Chain& chain : statistics_.players[player].chains) {
            int& tick =
                ticks_[player][std::int64_t{chain.began} * ticks_[0].size() / statistics_.frames];
            tick = std::max(tick, chain.length);
        }
    }
}

void Timeline::follow_mouse(const Mouse& mouse, Playback& playback) {
    if (mouse.clicked(pause_button)) playback.toggle_pause();
    if (mouse.clicked(step_back_button)) playback.step(-1);
    if (mouse.clicked(step_button)) playback.step(1);
    if (mouse.clicked(slower_button) || mouse.wheel < 0) playback.change_speed(-1);
    if (mouse.clicked(faster_button) || mouse.wheel > 0) playback.change_speed(1);

    const bool is_grabbed = mouse.clicked({track.x - 10, area.y, track.width + 20, area.height});
    if (is_grabbed || (is_dragged_ && mouse.has_moved)) {
        const double along = std::clamp((mouse.position.x - track.x) / track.width, 0.F, 1.F);
        playback.seek(static_cast<Frame>(std::lround(along * playback.length())));
    }
    is_dragged_ = (is_dragged_ || is_grabbed) && mouse.left.is_down;
}

std::optional<Frame> Timeline::moment_beside(Frame now, int direction) const {
    // Going back passes over the moment that has only just been jumped to.
    const Frame least_distance = direction > 0 ? 1 : frames_per_second;
    std::optional<Frame> nearest;
    const auto consider = [&](Frame frame) {
        const Frame moment = std::max(0, frame - lead_in);
        if ((moment - now) * direction < least_distance) return;
        if (!nearest || (moment - *nearest) * direction < 0) nearest = moment;
    };
    for (const Statistics::Player& player : statistics_.players) {
        for (const Statistics::Chain& chain : player.chains) consider(chain.began);
    }
    for (const ViewerMark& mark : marks) consider(mark.frame);
    return nearest;
}

float Timeline::x_of(Frame frame) const {
    return track.x + track.width * static_cast<float>(frame) / std::max(statistics_.frames, 1);
}

void Timeline::draw(Canvas& canvas, const Theme& theme, const Mouse& mouse,
                    const Playback& playback) const {
    draw_panel(canvas, theme, area);
    draw_buttons(canvas, theme, mouse, playback);
    draw_track(canvas, theme, playback.frame());
    const GameSetup& setup = playback.replay().setup;
    const Point right{area.right() - 14, area.centre().y};
    canvas.text(Text{"{} / {}"}.with(play_time_label(setup, playback.frame()),
                                     play_time_label(setup, playback.length())),
                right - Point{0, 10},
                {.size = 19, .color = theme.text, .align = Align::Right, .max_width = 112});
    canvas.text(Text{"Frame {}", "Bild {}"}.with(playback.frame()), right + Point{0, 12},
                {.size = 16, .color = theme.dim_text, .align = Align::Right, .max_width = 112});
}

/// The first player's chains stand on the track, and the second's hang from it.
void Timeline::draw_track(Canvas& canvas, const Theme& theme, Frame now) const {
    canvas.rounded_rect(track, 4, theme.panel_edge);
    canvas.rounded_rect({track.x, track.y, x_of(now) - track.x, track.height}, 4, theme.accent);
    const float pitch = track.width / ticks_[0].size();
    for (int player = 0; player < max_players; ++player) {
        for (std::size_t tick = 0; tick < ticks_[player].size(); ++tick) {
            const int chain = ticks_[player][tick];
            if (chain == 0) continue;
            const float height = 2.F + 2 * std::min(chain, 8);
            canvas.rect(
                {track.x + pitch * tick, player == 0 ? track.y - 2 - height : track.bottom() + 2,
                 pitch - 1, height},
                chain_color(theme, chain).lighter(0.2F));
        }
    }
    for (const ViewerMark& mark : marks) {
        const Point at{x_of(mark.frame), track.centre().y};
        canvas.star(at, 8.5F, 6, 4, theme.panel);
        canvas.star(at, 6, 4.2F, 4, theme.bad.lighter(0.2F));
    }
    const Point knob{x_of(now), track.centre().y};
    canvas.circle(knob, 10, black.faded(0.4F));
    canvas.circle(knob, 8, white);
}

}  // namespace panelfall
