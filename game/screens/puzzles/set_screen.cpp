#include "game/screens/puzzles/set_screen.hpp"

#include "game/screens/puzzles/puzzle_screen.hpp"
#include "game/screens/puzzles/puzzle_words.hpp"
#include "game/view/look.hpp"
#include "game/widgets/menu_screen.hpp"

namespace panelfall {
namespace {

constexpr int cards_across = 5;
constexpr int cards_per_page = 2 * cards_across;
constexpr Shortcut previous_cards_key{Key::PageUp, PadInput::LeftShoulder};
constexpr Shortcut next_cards_key{Key::PageDown, PadInput::RightShoulder};

Rect card_area(int index) {
    constexpr float gap = 14;
    constexpr float width = (content_area.width - (cards_across - 1) * gap) / cards_across;
    constexpr float height = 250;
    const int column = index % cards_across;
    const int row = index % cards_per_page / cards_across;
    return {content_area.x + column * (width + gap), content_area.y + row * (height + gap), width,
            height};
}

/// As large as fits, standing on the bottom of `area`.
void draw_small_board(Canvas& canvas, const Theme& theme, const Grid& grid, Rect area) {
    const int rows = std::clamp(grid.occupied().top_row(), 1, visible_rows);
    const float cell = std::min(area.width / board_columns, area.height / rows);
    const Point origin{area.centre().x - cell * board_columns / 2, area.bottom()};
    const auto place = [&](int left, int top, int width, int height) {
        return Rect{origin.x + (left - 1) * cell, origin.y - top * cell, width * cell,
                    height * cell};
    };
    for (const Cell block : grid.blocks()) {
        draw_block(canvas, theme, grid.colour(block), place(block.column(), block.row(), 1, 1));
    }
    for (const Slab& slab : grid.slabs()) {
        if (slab.bottom > rows) continue;
        const int top = std::min(slab.top(), rows);
        draw_slab(canvas, theme, slab.metal,
                  place(slab.left, top, slab.width, top - slab.bottom + 1), cell);
    }
}

void draw_puzzle_mark(Canvas& canvas, const Theme& theme, PuzzleMark mark, Point centre) {
    if (mark == PuzzleMark::Unsolved) return;
    canvas.circle(centre, 15, theme.panel.darker(0.5F));
    if (mark == PuzzleMark::Solved) return canvas.star(centre, 12, 5.5F, 5, theme.accent);
    const std::array tick{centre + Point{-7, 0}, centre + Point{-2, 6}, centre + Point{7, -6}};
    canvas.polyline(tick, 4, theme.good);
}

}  // namespace

PuzzleSetScreen::PuzzleSetScreen(Context& context, SharedSet set)
    : Screen(context), set_(std::move(set)) {
    for (int index = set_->size() - 1; index >= 0; --index) {
        const bool is_open = set_->mark(context.progress(), index) == PuzzleMark::Unsolved;
        if (is_open && set_->entries[index].puzzle) selected_ = index;
    }
}

int PuzzleSetScreen::first_on_page() const {
    return selected_ - selected_ % cards_per_page;
}

int PuzzleSetScreen::end_of_page() const {
    return std::min(first_on_page() + cards_per_page, set_->size());
}

void PuzzleSetScreen::update() {
    if (leave_on_back(context())) return;
    const UserInput& input = context().input();
    const Mouse& mouse = input.mouse();
    const int last_row = (set_->size() - 1) / cards_across;
    const int row = selected_ / cards_across;
    if (input.repeated(Action::Left)) select(selected_ - 1);
    if (input.repeated(Action::Right)) select(selected_ + 1);
    if (input.repeated(Action::Up) && row > 0) select(selected_ - cards_across);
    if (input.repeated(Action::Down) && row < last_row) select(selected_ + cards_across);
    if (input.repeated(previous_cards_key) || mouse.wheel > 0) select(selected_ - cards_per_page);
    if (input.repeated(next_cards_key) || mouse.wheel < 0) select(selected_ + cards_per_page);

    for (int index = first_on_page(); index < end_of_page(); ++index) {
        if (!mouse.is_over(card_area(index))) continue;
        if (mouse.has_moved || mouse.left.was_pressed) select(index);
        if (mouse.left.was_pressed) return open_selected();
    }
    if (input.pressed(Action::Confirm)) open_selected();
}

void PuzzleSetScreen::select(int index) {
    const int nearest = std::clamp(index, 0, set_->size() - 1);
    if (std::exchange(selected_, nearest) != nearest) context().sound().play(Sound::MenuMove);
}

void PuzzleSetScreen::open_selected() {
    if (!set_->entries[selected_].puzzle) return context().sound().play(Sound::MenuRefused);
    context().sound().play(Sound::MenuConfirm);
    context().push<PuzzleScreen>(set_, selected_, [this](int index) { selected_ = index; });
}

void PuzzleSetScreen::draw(Canvas& canvas) const {
    const Theme& theme = context().theme();
    draw_heading(canvas, theme, set_->name);
    for (int index = first_on_page(); index < end_of_page(); ++index) draw_card(canvas, index);

    const std::string& error = set_->entries[selected_].error;
    const Text line = error.empty() ? Text{"{} of {} solved. A star is for solving without help.",
                                           "{} von {} gelöst. Ohne Hilfe gibt es einen Stern."}
                                          .with(set_->solved(context().progress()), set_->size())
                                    : Text(error);
    canvas.text(line, {content_area.centre().x, content_area.bottom() - 18},
                {.size = 20,
                 .color = error.empty() ? theme.text : theme.bad.lighter(0.4F),
                 .align = Align::Centre,
                 .max_width = content_area.width});
}

void PuzzleSetScreen::draw_card(Canvas& canvas, int index) const {
    const Theme& theme = context().theme();
    const Rect card = card_area(index);
    const bool is_selected = index == selected_;
    const Color ink = label_color(theme, is_selected);
    draw_plate(canvas, theme, card, is_selected);
    canvas.text(std::to_string(index + 1), {card.x + 14, card.y + 22}, {.size = 24, .color = ink});
    draw_puzzle_mark(canvas, theme, set_->mark(context().progress(), index),
                     {card.right() - 25, card.y + 22});

    const Rect well{card.x + 10, card.y + 42, card.width - 20, card.height - 76};
    canvas.rounded_rect(well, 8, theme.well);
    const std::optional<Puzzle>& puzzle = set_->entries[index].puzzle;
    if (puzzle) {
        draw_small_board(canvas, theme, PuzzleGame(*puzzle).grid(), well.inset(4));
    } else {
        canvas.text("?", well.centre(), {.size = 64, .color = theme.bad, .align = Align::Centre});
    }
    canvas.text(puzzle ? summary_of(*puzzle) : Text{"Cannot be read", "Nicht lesbar"},
                {card.centre().x, card.bottom() - 18},
                {.size = 18, .color = ink, .align = Align::Centre, .max_width = card.width - 16});
}

std::vector<Hint> PuzzleSetScreen::hints() const {
    std::vector<Hint> hints{{Directions{}, {"Choose", "Wählen"}},
                            {Action::Confirm, {"Play", "Spielen"}}};
    if (set_->size() > cards_per_page) {
        hints.push_back({previous_cards_key, {"Earlier", "Vorige"}});
        hints.push_back({next_cards_key, {"Later", "Weitere"}});
    }
    hints.push_back(back_hint());
    return hints;
}

}  // namespace panelfall
