#include "game/screens/play/statistics_graph.hpp"

#include "engine/formats/names.hpp"
#include "game/view/board/board_effects.hpp"
#include "game/view/board/game_words.hpp"
#include "game/view/board/hud.hpp"
#include "game/view/look.hpp"

namespace panelfall {
namespace {

float x_of_frame(Rect plot, const Statistics& statistics, Frame frame) {
    const auto before_end = static_cast<float>(statistics.frames - frame);
    return plot.right() - plot.width * before_end / std::max(statistics.frames_played, 1);
}

std::vector<Point> curve_of(Rect plot, const std::vector<float>& rows) {
    std::vector<Point> points;
    points.reserve(rows.size());
    for (const float height : rows) {
        const float along = static_cast<float>(points.size()) / std::max<int>(1, rows.size() - 1);
        points.push_back(
            {plot.x + plot.width * along, plot.bottom() - plot.height * height / visible_rows});
    }
    return points;
}

/// The longest chains come first, and a label that would cover another is left out.
void draw_chain_pins(Canvas& canvas, const Theme& theme, Rect plot, const Statistics& statistics,
                     std::vector<Statistics::Chain> chains) {
    constexpr std::size_t most_pins = 150;
    constexpr float label_width = 36;
    const auto last = chains.begin() + std::min(chains.size(), most_pins);
    std::ranges::partial_sort(chains, last, std::greater(), &Statistics::Chain::length);
    chains.erase(last, chains.end());
    const auto head_of = [&](const Statistics::Chain& chain) {
        const float share =
            static_cast<float>(chain.length - 1) / std::max(chains[0].length - 1, 4);
        return Point{x_of_frame(plot, statistics, chain.began),
                     plot.bottom() - 10 - (plot.height - 20) * share};
    };
    for (const Statistics::Chain& chain : chains) {
        const Point head = head_of(chain);
        canvas.rect({head.x - 1, head.y, 2, plot.bottom() - head.y},
                    chain_color(theme, chain.length));
    }
    std::vector<Rect> labels;
    for (const Statistics::Chain& chain : chains) {
        const Rect label =
            Rect::around(head_of(chain), label_width - (chain.length < 10 ? 8 : 0), 19);
        const auto covers = [&](Rect other) {
            const Rect shared = label.intersection(other);
            return shared.width > 0 && shared.height > 0;
        };
        if (std::ranges::any_of(labels, covers)) continue;
        labels.push_back(label);
        const Color color = chain_color(theme, chain.length).lighter(0.3F);
        canvas.rounded_rect(label, 7, color);
        canvas.text(chain_label(chain.length), label.centre(),
                    {.size = 16,
                     .color = color.darker(0.85F),
                     .align = Align::Centre,
                     .max_width = label.width - 2});
    }
}

void draw_plot(Canvas& canvas, const Theme& theme, Rect plot, const Statistics& statistics,
               int index) {
    const Statistics::Player& player = statistics.players[index];
    const Color color = player_color(theme, index);
    canvas.rounded_rect(plot.inset(-3), 6, theme.well.faded(0.7F));
    for (int row = 0; row <= visible_rows; row += 6) {
        const float level = plot.bottom() - plot.height * row / visible_rows;
        canvas.rect({plot.x, level - 0.5F, plot.width, 1.5F},
                    row == visible_rows ? theme.bad.faded(0.6F) : white.faded(0.1F));
        canvas.text(std::to_string(row),
                    {plot.x - 10, std::clamp(level, plot.y + 5, plot.bottom() - 5)},
                    {.size = 16, .color = theme.dim_text, .align = Align::Right});
    }
    const std::vector<Point> heights = curve_of(plot, player.heights);
    canvas.area_under(heights, plot.bottom(), vertical(color.faded(0.3F), color.faded(0.05F)));
    if (player.garbage_received > 0) {
        canvas.area_under(curve_of(plot, player.garbage_rows), plot.bottom(),
                          theme.slab.faded(0.85F));
    }
    canvas.polyline(heights, 2.5F, color);
    draw_chain_pins(canvas, theme, plot, statistics, player.chains);
}

}  // namespace

void draw_statistics_graph(Canvas& canvas, const Theme& theme, Rect area, const Replay& replay,
                           const Statistics& statistics) {
    draw_panel(canvas, theme, area);
    const int count = static_cast<int>(statistics.players.size());
    float left = area.x + 46;
    const auto add_key = [&](const Text& label, Color color) {
        canvas.rounded_rect({left, area.y + 15, 14, 14}, 4, color);
        left += 44 + canvas.text(label, {left + 21, area.y + 22},
                                 {.size = 17, .color = theme.text, .max_width = 220});
    };
    for (int index = 0; index < count; ++index) {
        const Text name = player_label(replay.names[index], index);
        add_key(count == 1 ? Text{"Height", "Höhe"} : Text{"Height: {}", "Höhe: {}"}.with(name),
                player_color(theme, index));
    }
    if (statistics.players.front().garbage_received + statistics.players.back().garbage_received >
        0) {
        add_key({"Garbage rows", "Müllreihen"}, theme.slab);
    }
    add_key({"Chains", "Ketten"}, chain_color(theme, 2));

    constexpr float gap = 14;
    const Rect plots{area.x + 46, area.y + 44, area.width - 70, area.height - 76};
    const float height = (plots.height + gap) / static_cast<float>(count);
    for (int index = 0; index < count; ++index) {
        draw_plot(canvas, theme, {plots.x, plots.y + height * index, plots.width, height - gap},
                  statistics, index);
    }
    const int ticks = std::clamp(statistics.frames_played / frames_per_second, 1, 4);
    for (int tick = 0; tick <= ticks; ++tick) {
        const Frame frame = statistics.frames_played * tick / ticks;
        const Align align = tick == 0 ? Align::Left : tick == ticks ? Align::Right : Align::Centre;
        canvas.text(clock_text(frame), {plots.x + plots.width * tick / ticks, plots.bottom() + 17},
                    {.size = 16, .color = theme.dim_text, .align = align});
    }
}

}  // namespace panelfall
