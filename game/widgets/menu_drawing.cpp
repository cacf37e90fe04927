#include "game/view/look.hpp"
#include "game/widgets/menu.hpp"

namespace panelfall {
namespace {

void draw_switch(Canvas& canvas, const Theme& theme, Point right_centre, bool is_on) {
    const Rect track{right_centre.x - 54, right_centre.y - 14, 54, 28};
    canvas.rounded_rect(track, 14, is_on ? theme.good.darker(0.25F) : theme.panel.darker(0.3F));
    canvas.circle({is_on ? track.right() - 14 : track.x + 14, right_centre.y}, 10.5F,
                  is_on ? white : theme.dim_text);
}

void draw_slider(Canvas& canvas, Rect track, float fraction, Color color) {
    draw_gauge(canvas, track, fraction, color);
    const Point knob{track.x + track.width * fraction, track.centre().y};
    canvas.circle(knob + Point{0, 1}, 11.5F, black.faded(0.35F));
    canvas.circle(knob, 10, white);
}

}  // namespace

void Menu::draw(Canvas& canvas) const {
    const auto rows = listed();
    const int count = static_cast<int>(rows.size());
    for (int position = first_shown_; position < std::min(count, first_shown_ + capacity());
         ++position) {
        draw_row(canvas, rows_[rows[position]], slot(position), rows[position] == selected_);
    }
    if (count <= capacity()) return;
    const Rect track = scroll_track();
    const float length = std::max(28.F, track.height * static_cast<float>(capacity()) / count);
    const float along = static_cast<float>(first_shown_) / static_cast<float>(count - capacity());
    canvas.rounded_rect(track, track.width / 2, black.faded(0.3F));
    canvas.rounded_rect({track.x, track.y + (track.height - length) * along, track.width, length},
                        track.width / 2, context_.theme().dim_text);
}

void Menu::draw_row(Canvas& canvas, const MenuRow& row, Rect place, bool highlighted) const {
    constexpr float padding = 20;
    const Theme& theme = context_.theme();
    const auto greyed = canvas.faded(row.is_enabled ? 1 : 0.45F);
    draw_plate(canvas, theme, place, highlighted);

    const float size = std::min(27.F, place.height * 0.52F);
    const float middle = place.centre().y;
    const Color color = label_color(theme, highlighted);
    const Color value_color = highlighted ? color : theme.accent;
    const Rect value = value_area(place);
    const Text detail = row.detail ? row.detail() : Text();
    const Point right_end{place.right() - padding, middle};
    TextStyle value_style{.size = size * 0.92F, .color = value_color, .align = Align::Right};
    float label_end = value.x;

    switch (row.kind) {
        case MenuRow::Kind::Button:
            if (!row.detail) {
                canvas.text(row.label, place.centre(),
                            {.size = size,
                             .color = color,
                             .align = Align::Centre,
                             .max_width = place.width - 2 * padding});
                return;
            }
            value_style.size = size * 0.82F;
            value_style.color = highlighted ? color : theme.dim_text;
            value_style.max_width = place.width * 0.55F;
            label_end = right_end.x - canvas.text(detail, right_end, value_style) - 12;
            break;
        case MenuRow::Kind::Choice:
            value_style.align = Align::Centre;
            value_style.max_width = value.width - 64;
            canvas.text(detail, value.centre(), value_style);
            draw_chevron(canvas, {value.x + 16, middle}, 15, {-1, 0}, color.faded(0.7F));
            draw_chevron(canvas, {value.right() - 16, middle}, 15, {1, 0}, color.faded(0.7F));
            break;
        case MenuRow::Kind::Slider:
            draw_slider(canvas, slider_track(place),
                        static_cast<float>(row.get() - row.least) /
                            static_cast<float>(std::max(1, row.most - row.least)),
                        value_color);
            value_style.max_width = 46;
            canvas.text(detail, right_end, value_style);
            break;
        case MenuRow::Kind::Toggle:
            draw_switch(canvas, theme, right_end, row.get() != 0);
            label_end = right_end.x - 64;
            break;
        case MenuRow::Kind::Field:
            canvas.rounded_rect(value.inset(6), 8, theme.panel.darker(0.3F));
            canvas.text(detail, {value.x + 16, middle},
                        {.size = size * 0.86F, .color = theme.text, .max_width = value.width - 32});
            break;
    }
    canvas.text(row.label, {place.x + padding, middle},
                {.size = size, .color = color, .max_width = label_end - place.x - padding});
}

}  // namespace panelfall
