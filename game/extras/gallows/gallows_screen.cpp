#include "game/extras/gallows/gallows_screen.hpp"

#include "game/widgets/menu_screen.hpp"

namespace panelfall {
namespace {

// Action::Confirm will not do: it includes X, which is a guess here.
constexpr Shortcut guess_marked{Key::Space, PadInput::A};
constexpr Shortcut next_word_shortcut{Key::Enter, PadInput::Y};

}  // namespace

void GallowsScreen::update() {
    if (leave_on_back(context())) return;
    const auto& input = context().input();
    for (const char32_t character : input.keyboard().typed()) guess(character);
    for (const char32_t letter : GallowsGame::alphabet) {
        if (input.mouse().clicked(letter_area(letter))) guess(letter);
    }
    follow_selection();

    if (input.pressed(next_word_shortcut) || next_word_button().clicked(input)) {
        game_.next_word();
        context().sound().play(Sound::MenuConfirm);
    }

    game_.advance(frame_time);
    reveal_.advance(frame_time);
    // The chalk takes half a second for a part, and hurries when it is behind.
    const auto misses = static_cast<float>(game_.misses().size());
    parts_drawn_ = std::min(parts_drawn_ + std::max(misses - parts_drawn_, 1.F) / 30, misses);
}

Text GallowsScreen::title() const {
    switch (game_.phase()) {
        case GallowsGame::Phase::Won: return Text{"{}: won", "{}: gewonnen"}.with(heading());
        case GallowsGame::Phase::Lost: return Text{"{}: lost", "{}: verloren"}.with(heading());
        default: return heading();
    }
}

std::vector<Hint> GallowsScreen::hints() const {
    std::vector<Hint> hints;
    if (game_.phase() == GallowsGame::Phase::Guessing) {
        hints.push_back({Directions{}, {"Mark a letter", "Markieren"}});
        hints.push_back({guess_marked, {"Guess it", "Raten"}});
    }
    hints.push_back({next_word_shortcut, next_word_button().label});
    hints.push_back(back_hint());
    return hints;
}

void GallowsScreen::follow_selection() {
    const auto& input = context().input();
    if (input.pressed(guess_marked)) {
        if (selected_) guess(GallowsGame::alphabet[*selected_]);
        selected_ = selected_.value_or(0);
        return;
    }
    // The player may have bound letters to the directions.
    for (int letter = 0; letter <= static_cast<int>(Key::Z); ++letter) {
        if (input.held({static_cast<Key>(letter)}) || !input.keyboard().typed().empty()) return;
    }
    constexpr int count = GallowsGame::alphabet.size();
    int place = selected_.value_or(0);
    if (input.repeated(Action::Left)) {
        place = (place + count - 1) % count;
    } else if (input.repeated(Action::Right)) {
        place = (place + 1) % count;
    } else if (input.repeated(Action::Up) || input.repeated(Action::Down)) {
        place = std::min((place + letters_per_row) % (2 * letters_per_row), count - 1);
    } else {
        return;
    }
    selected_ = selected_ ? place : 0;
    context().sound().play(Sound::MenuMove);
}

void GallowsScreen::guess(char32_t character) {
    const GallowsGame::Guess result = game_.guess(character);
    if (result == GallowsGame::Guess::None) return;
    reveal_ = Timer(Seconds{0.35});

    Mixer& sound = context().sound();
    if (game_.phase() == GallowsGame::Phase::Won) {
        sound.play(Sound::Win);
    } else if (game_.phase() == GallowsGame::Phase::Lost) {
        sound.play(Sound::Loss);
    } else if (result == GallowsGame::Guess::Miss) {
        sound.play(Sound::LetterMiss);
    } else {
        const auto boxes = std::ranges::count(game_.word(), game_.tried().back());
        sound.play(Sound::LetterHit, {.level = static_cast<int>(boxes)});
    }
}

}  // namespace panelfall
