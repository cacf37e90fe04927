#include "game/view/board/attack_view.hpp"

#include <cmath>

#include "game/view/board/block_art.hpp"
#include "game/view/easing.hpp"
#include "game/view/look.hpp"

namespace panelfall {
namespace {

constexpr float icon_height = 32;
constexpr float icon_gap = 4;
/// Room for "+12".
constexpr float overflow_width = 40;

float icon_width(Piece piece) {
    return 10 + 7 * static_cast<float>(piece.width());
}

/// A flat piece shows a pip for each cell, and a tall one its number of rows.
void draw_icon(Canvas& canvas, const Theme& theme, Piece piece, Point centre) {
    const Color color = piece.is_metal() ? theme.metal : theme.slab;
    const bool is_tall = piece.height() > 1;
    const Rect body = Rect::around(centre, icon_width(piece), is_tall ? icon_height : 20);
    canvas.rounded_rect(body, 6, vertical(color.lighter(0.6F), color.darker(0.5F)));
    canvas.rounded_rect(body.inset(2), 4, vertical(color.lighter(0.1F), color.darker(0.15F)));
    if (is_tall) {
        canvas.text(fmt::format("{}×{}", piece.width(), piece.height()), centre,
                    {.size = 21,
                     .align = Align::Centre,
                     .outline = 1.5F,
                     .outline_color = color.darker(0.65F),
                     .max_width = body.width - 8});
        return;
    }
    for (int pip = 0; pip < piece.width(); ++pip) {
        canvas.rect({body.x + 6 + 7.F * pip, centre.y - 4, 5, 8}, color.lighter(0.85F));
    }
}

/// Hands out places for icons in rows, until the area is full.
class IconPlaces {
public:
    explicit IconPlaces(Rect area) : area_(area), next_{area.x, area.y + icon_height / 2} {}

    std::optional<Point> take(Piece piece) {
        const float width = icon_width(piece);
        if (!is_last_row() && next_.x + width > area_.right()) {
            next_ = {area_.x, next_.y + icon_height + icon_gap};
        }
        if (left_out_ > 0 || (is_last_row() && next_.x + width > area_.right() - overflow_width)) {
            ++left_out_;
            return std::nullopt;
        }
        next_.x += width + icon_gap;
        return next_ - Point{width / 2 + icon_gap, 0};
    }
    [[nodiscard]] Point end() const { return next_ + Point{overflow_width / 2 - icon_gap, 0}; }

    void draw_overflow(Canvas& canvas, const Theme& theme) const {
        if (left_out_ == 0) return;
        canvas.text(
            fmt::format("+{}", left_out_), end(),
            {.size = 20, .color = theme.text, .align = Align::Centre, .max_width = overflow_width});
    }

private:
    [[nodiscard]] bool is_last_row() const {
        return next_.y + 1.5F * icon_height + icon_gap > area_.bottom();
    }

    Rect area_;
    Point next_;
    int left_out_ = 0;
};

}  // namespace

std::vector<Piece> pieces_gathered(const Stack& stack) {
    std::vector<Piece> pieces;
    for (const Combo& combo : stack.grid().combos()) {
        const int rows = combo.chain_slab().rows;
        if (rows > 0) pieces.push_back(Piece::chain(rows, 0));
    }
    pieces.insert(pieces.end(), stack.outgoing().pieces().begin(), stack.outgoing().pieces().end());
    return pieces;
}

void draw_tray(Canvas& canvas, const Theme& theme, Rect area, std::span<const Piece> pieces,
               const Text& label) {
    draw_panel(canvas, theme, area);
    canvas.text(label, {area.centre().x, area.y + 21},
                {.size = 16, .color = theme.dim_text, .align = Align::Centre});
    IconPlaces places({area.x + 10, area.y + 36, area.width - 20, area.height - 42});
    for (const Piece piece : pieces) {
        if (const auto place = places.take(piece)) draw_icon(canvas, theme, piece, *place);
    }
    places.draw_overflow(canvas, theme);
}

void draw_threats(Canvas& canvas, const Theme& theme, const Game& game, int player, Rect strip,
                  Point sender) {
    const GarbageQueue& queue = game.stack(player).incoming();
    canvas.rounded_rect(strip, 12, theme.well.faded(queue.empty() ? 0.35F : 0.8F));
    if (!queue.empty()) canvas.rounded_outline(strip, 12, 2, theme.bad);
    IconPlaces places(
        {strip.x + 8, strip.centre().y - icon_height / 2, strip.width - 12, icon_height});
    for (const Piece piece : queue.pieces()) {
        if (const auto place = places.take(piece)) draw_icon(canvas, theme, piece, *place);
    }

    // Pieces that left together are drawn one behind the other.
    float lag = 0;
    for (const Flight& flight : game.flights_to(player)) {
        if (game.is_over()) break;
        const auto place = places.take(flight.piece);
        if (place) {
            const auto ghost = canvas.faded(0.3F);
            draw_icon(canvas, theme, flight.piece, *place);
        }
        const float flown =
            1 - static_cast<float>(flight.frames_left(game.frame())) / Flight::duration;
        const float time = std::max(0.F, (flown - lag) / (1 - lag));
        lag = std::min(lag + 0.18F, 0.6F);
        const Color color = (flight.piece.is_metal() ? theme.metal : theme.slab).lighter(0.35F);
        const Point head =
            draw_comet(canvas, sender, place.value_or(places.end()), time, 36, color);
        const auto large = canvas.scaled(1 + 2 * time * (1 - time), head);
        draw_icon(canvas, theme, flight.piece, head);
    }
    places.draw_overflow(canvas, theme);
}

Point draw_comet(Canvas& canvas, Point from, Point to, float time, float radius, Color color) {
    const Point bend{from.x + (to.x - from.x) * 0.15F, std::min(from.y, to.y) - 10};
    const auto point_at = [&](float moment) {
        const float t = ease_in_out(moment);
        return from * ((1 - t) * (1 - t)) + bend * (2 * t * (1 - t)) + to * (t * t);
    };
    constexpr int tail = 6;
    for (int behind = tail - 1; behind >= 0; --behind) {
        const float share = 1 - static_cast<float>(behind) / tail;
        canvas.glow(point_at(time - 0.03F * behind), radius * share, color.faded(0.9F * share));
    }
    return point_at(time);
}

}  // namespace panelfall
