#include "game/view/board/hud.hpp"

#include "engine/rules/rewards.hpp"
#include "game/view/look.hpp"

namespace panelfall {
namespace {

constexpr float hud_title_height = 44;
constexpr float hud_padding = 12;

float height_of(const HudItem& item) {
    return item.gauge ? 48 : 66;
}

void draw_hud_item(Canvas& canvas, const Theme& theme, const HudItem& item, Rect area) {
    TextStyle label{.size = 16, .color = theme.dim_text, .max_width = area.width};
    const Color color = item.color.value_or(theme.text);
    if (item.gauge) {
        const float middle = area.y + 14;
        label.max_width -= canvas.text(item.value, {area.right(), middle},
                                       {.size = 16, .color = color, .align = Align::Right});
        canvas.text(item.label, {area.x, middle}, label);
        draw_gauge(canvas, {area.x, area.y + 27, area.width, 12}, *item.gauge, color);
        return;
    }
    label.align = Align::Centre;
    canvas.text(item.label, {area.centre().x, area.y + 13}, label);
    const Point centre{area.centre().x, area.y + 42};
    canvas.text(item.value, centre,
                {.size = (area.width > 140 ? 36 : 31) * (1 + 0.22F * item.pulse),
                 .color = color.lighter(0.5F * item.pulse),
                 .align = Align::Centre,
                 .max_width = area.width});
}

}  // namespace

HudItem stop_item(const Theme& theme, const Stack& stack) {
    constexpr int longest_paid_chain = 13;
    const int most = std::max({1, stop_frames(stack.level(), 3, true, longest_paid_chain, false),
                               stop_frames(stack.level(), 3, true, longest_paid_chain, true)});
    const int tenths = (stack.stop() + 5) / 6;
    return {
        .label = {"STOP", "STOPP"},
        .value = tenths > 0 ? Text{"{}.{} s", "{},{} s"}.with(tenths / 10, tenths % 10) : Text(),
        .color = theme.block(3),
        .gauge = static_cast<float>(stack.stop()) / static_cast<float>(most)};
}

HudItem health_item(const Theme& theme, const Stack& stack) {
    const float share = static_cast<float>(stack.health()) / stack.level().health;
    return {.label = {"HEALTH", "KRAFT"},
            .value = {},
            .color = stack.grid().is_topped_out() ? theme.bad : theme.good,
            .gauge = stack.has_lost() ? 0 : share};
}

Rect draw_hud(Canvas& canvas, const Theme& theme, Point top_left, float width, const Text& title,
              Color title_color, const std::vector<HudItem>& items) {
    float top = top_left.y + (title.empty() ? 8 : hud_title_height + 6);
    Rect panel{top_left.x, top_left.y, width, top - top_left.y + 8};
    for (const HudItem& item : items) panel.height += height_of(item);
    draw_panel(canvas, theme, panel);
    if (!title.empty()) {
        const Rect bar{panel.x + 6, panel.y + 6, width - 12, hud_title_height - 8};
        canvas.rounded_rect(bar, 12,
                            vertical(title_color.lighter(0.25F), title_color.darker(0.1F)));
        canvas.text(title, bar.centre(),
                    {.size = 22,
                     .color = title_color.darker(0.82F),
                     .align = Align::Centre,
                     .max_width = bar.width - 12});
    }
    for (const HudItem& item : items) {
        draw_hud_item(canvas, theme, item,
                      {panel.x + hud_padding, top, width - 2 * hud_padding, height_of(item)});
        top += height_of(item);
    }
    return panel;
}

Color player_color(const Theme& theme, int player) {
    return player == 0 ? theme.accent : theme.block(3);
}

}  // namespace panelfall
