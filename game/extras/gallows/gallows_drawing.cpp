#include <cmath>

#include "game/extras/confetti.hpp"
#include "game/extras/gallows/chalk_drawing.hpp"
#include "game/extras/gallows/gallows_screen.hpp"
#include "game/view/easing.hpp"
#include "game/view/look.hpp"

namespace panelfall {
namespace {

using GallowsPhase = GallowsGame::Phase;

constexpr Point blackboard_corner{40, 100};
constexpr Rect status_panel{444, 100, 476, 320};
constexpr float word_line = 480;

void draw_letter_block(Canvas& canvas, Rect area, char32_t letter, Color face, Color ink) {
    const float radius = area.width / 5;
    canvas.rounded_rect(area.moved({0, 3}), radius, face.darker(0.42F));
    canvas.rounded_rect(area, radius, vertical(face.lighter(0.22F), face));
    canvas.text(to_utf8({&letter, 1}), area.centre() + Point{0, 1},
                {.size = area.width * 0.6F, .color = ink, .align = Align::Centre});
}

}  // namespace

Rect GallowsScreen::letter_area(char32_t letter) {
    constexpr float pitch = 59;
    const auto place = static_cast<int>(GallowsGame::alphabet.find(letter));
    const int row = place / letters_per_row;
    const float column = static_cast<float>(place % letters_per_row) + static_cast<float>(row) / 2;
    return {40 + pitch * column, 546 + 61 * static_cast<float>(row), 54, 54};
}

Button GallowsScreen::next_word_button() const {
    return {{672, 346, 224, 50},
            game_.phase() == GallowsPhase::Guessing ? Text{"New word", "Neues Wort"}
                                                    : Text{"Next word", "Nächstes Wort"}};
}

void GallowsScreen::draw(Canvas& canvas) const {
    const auto age = static_cast<float>(game_.time_in_phase().count());
    draw_heading(canvas, context().theme(), heading());
    {
        const auto placed = canvas.translated(blackboard_corner);
        draw_blackboard(canvas, parts_drawn_, game_.phase(), age);
    }
    draw_status(canvas);
    draw_word(canvas);
    draw_alphabet(canvas);
    if (game_.phase() == GallowsPhase::Won) {
        draw_confetti_burst(canvas, context().theme(), {480, 400}, 110, age);
    }
}

void GallowsScreen::draw_status(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const float left = status_panel.x + 26;
    const float width = status_panel.width - 52;
    const TextStyle note{.size = 19, .color = theme.dim_text, .max_width = width};
    const auto headline = [&](const Text& words, float size, Color color) {
        canvas.text(words, {left, 146}, {.size = size, .color = color, .max_width = width});
    };
    draw_panel(canvas, theme, status_panel);
    if (game_.phase() == GallowsPhase::Won) {
        headline({"You win!", "Gewonnen!"}, 44, theme.good);
    } else if (game_.phase() == GallowsPhase::Lost) {
        headline(Text{"You lose – the word was {}", "Verloren – das Wort war {}"}.with(
                     game_.noun().spelling),
                 30, theme.bad);
    } else {
        headline({"Type a letter of the German noun", "Tippe einen Buchstaben"}, 30, theme.text);
    }
    canvas.text(Text{"Topic: {}", "Thema: {}"}.with(game_.noun().topic), {left, 196},
                {.size = 23, .color = theme.accent, .max_width = width});

    canvas.text({"Wrong guesses", "Falsch geraten"}, {left, 246}, note);
    for (std::size_t i = 0; i < GallowsGame::misses_to_lose; ++i) {
        const Rect slot{left + 54 * static_cast<float>(i), 268, 46, 46};
        canvas.rounded_rect(slot, 9, black.faded(0.28F));
        if (i >= game_.misses().size()) continue;
        const char32_t letter = game_.misses()[i];
        const double arriving = letter == game_.tried().back() ? reveal_.fraction_left() : 0;
        const auto dropping = canvas.translated({0, -24 * ease_in(static_cast<float>(arriving))});
        draw_letter_block(canvas, slot, letter, theme.bad, theme.panel);
    }
    canvas.text(Text{"Seed {}"}.with(game_.seed()), {left, 372},
                {.size = 17, .color = theme.dim_text, .max_width = 196});
    next_word_button().draw(canvas, context(), game_.phase() != GallowsPhase::Guessing);
}

void GallowsScreen::draw_word(Canvas& canvas) const {
    constexpr float pitch = 73;
    const Theme& theme = context().theme();
    const std::u32string& word = game_.word();
    const auto age = static_cast<float>(game_.time_in_phase().count());
    for (std::size_t i = 0; i < word.size(); ++i) {
        const auto place = static_cast<float>(i);
        const Point centre{480 + pitch * (place - static_cast<float>(word.size() - 1) / 2),
                           word_line};
        const Rect box = Rect::around(centre, 66, 74);
        canvas.rounded_rect(box, 13, theme.panel.faded(0.75F));
        canvas.rounded_outline(box, 13, 2, theme.dim_text.faded(0.6F));

        if (game_.outcome(word[i]) == GallowsGame::Guess::Hit) {
            const double arriving = word[i] == game_.tried().back() ? reveal_.fraction_left() : 0;
            const float size = ease_overshoot(1.1F - static_cast<float>(arriving));
            const bool is_won = game_.phase() == GallowsPhase::Won;
            const float hop = is_won ? std::max(std::sin(age * 5 - place * 0.55F), 0.F) : 0;
            const auto hopping = canvas.translated({0, -12 * hop * ease_out(age)});
            const auto growing = canvas.scaled(size, centre);
            draw_letter_block(canvas, box, word[i], is_won ? theme.good : theme.text, theme.panel);
        } else if (game_.phase() == GallowsPhase::Lost) {
            const auto appearing = canvas.faded(ease_out(age * 3 - place * 0.2F));
            draw_letter_block(canvas, box, word[i], theme.bad, theme.panel);
        }
    }
}

void GallowsScreen::draw_alphabet(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const bool is_open = game_.phase() == GallowsPhase::Guessing;
    for (const char32_t letter : GallowsGame::alphabet) {
        const Rect area = letter_area(letter);
        const GallowsGame::Guess outcome = game_.outcome(letter);
        if (outcome == GallowsGame::Guess::None) {
            const auto dimmed = canvas.faded(is_open ? 1 : 0.55F);
            Button{area, to_utf8({&letter, 1})}.draw(canvas, context());
        } else if (outcome == GallowsGame::Guess::Hit) {
            draw_letter_block(canvas, area, letter, theme.good, theme.panel);
        } else {
            // Darker as well as red, so that it differs from a hit for every eye.
            draw_letter_block(canvas, area, letter, theme.bad.darker(0.45F),
                              theme.bad.lighter(0.6F));
        }
    }
    if (selected_ && is_open) {
        const Rect area = letter_area(GallowsGame::alphabet[*selected_]);
        canvas.rounded_outline(area.inset(-4).moved({0, 1}), 16, 4, theme.accent);
    }
}

}  // namespace panelfall
