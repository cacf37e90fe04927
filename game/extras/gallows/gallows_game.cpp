#include "game/extras/gallows/gallows_game.hpp"

#include <algorithm>

#include "engine/rules/seeded_random.hpp"

namespace panelfall {
namespace {

char32_t german_capital(char32_t character) {
    constexpr std::u32string_view small_letters = U"abcdefghijklmnopqrstuvwxyzäöü";
    const auto place = small_letters.find(character);
    return place == std::u32string_view::npos ? character : GallowsGame::alphabet[place];
}

bool has_letter(std::u32string_view letters, char32_t letter) {
    return letters.find(letter) != std::u32string_view::npos;
}

}  // namespace

GallowsGame::GallowsGame(std::uint64_t seed, std::vector<Noun> nouns)
    : nouns_(std::move(nouns)),
      seed_(seed),
      phases_(Phase::Guessing, {{Phase::Guessing, Phase::Won},
                                {Phase::Guessing, Phase::Lost},
                                {Phase::Guessing, Phase::Guessing},
                                {Phase::Won, Phase::Guessing},
                                {Phase::Lost, Phase::Guessing}}) {
    pick_word();
}

GallowsGame::Guess GallowsGame::guess(char32_t character) {
    const char32_t letter = german_capital(character);
    if (!phases_.is(Phase::Guessing) || !has_letter(alphabet, letter) ||
        has_letter(tried_, letter)) {
        return Guess::None;
    }
    tried_ += letter;
    if (!has_letter(word_, letter)) misses_ += letter;

    if (misses_.size() == misses_to_lose) phases_.enter(Phase::Lost);
    if (word_.find_first_not_of(tried_) == std::u32string::npos) phases_.enter(Phase::Won);
    return outcome(letter);
}

void GallowsGame::next_word() {
    ++seed_;
    phases_.enter(Phase::Guessing);
    pick_word();
}

GallowsGame::Guess GallowsGame::outcome(char32_t letter) const {
    if (!has_letter(tried_, letter)) return Guess::None;
    return has_letter(word_, letter) ? Guess::Hit : Guess::Miss;
}

void GallowsGame::pick_word() {
    choice_ = SeededRandom(seed_).draw(static_cast<int>(nouns_.size())) - 1;
    word_ = to_utf32(noun().spelling);
    std::ranges::transform(word_, word_.begin(), german_capital);
    tried_.clear();
    misses_.clear();
}

}  // namespace panelfall
