#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/extras/gallows/word_list.hpp"
#include "game/toolbox/state_machine.hpp"

namespace panelfall {

/// The rules of Galgenraten: find a German noun letter by letter, before the eighth miss.
class GallowsGame {
public:
    enum class Phase : std::uint8_t { Guessing, Won, Lost };
    enum class Guess : std::uint8_t { None, Hit, Miss };

    static constexpr std::u32string_view alphabet = U"ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ";
    static constexpr int misses_to_lose = 8;

    explicit GallowsGame(std::uint64_t seed, std::vector<Noun> nouns = german_nouns());

    /// Takes either case. What is no letter, was tried before or comes after the end gives `None`.
    Guess guess(char32_t character);
    /// Goes on with seed + 1, during a game or after it.
    void next_word();
    void advance(Seconds elapsed) { phases_.advance(elapsed); }

    [[nodiscard]] Phase phase() const { return phases_.phase(); }
    [[nodiscard]] Seconds time_in_phase() const { return phases_.time_in_phase(); }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    /// In capitals.
    [[nodiscard]] const std::u32string& word() const { return word_; }
    [[nodiscard]] const Noun& noun() const { return nouns_[choice_]; }
    /// All guesses, and the wrong ones, in order.
    [[nodiscard]] const std::u32string& tried() const { return tried_; }
    [[nodiscard]] const std::u32string& misses() const { return misses_; }
    /// What came of a capital letter; `None` if it has not been tried.
    [[nodiscard]] Guess outcome(char32_t letter) const;

private:
    void pick_word();

    std::vector<Noun> nouns_;
    std::uint64_t seed_;
    StateMachine<Phase> phases_;
    std::size_t choice_ = 0;
    std::u32string word_;
    std::u32string tried_;
    std::u32string misses_;
};

}  // namespace panelfall
