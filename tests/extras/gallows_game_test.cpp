#include "game/extras/gallows/gallows_game.hpp"

#include <fstream>
#include <set>

#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

using GallowsPhase = GallowsGame::Phase;
using Guess = GallowsGame::Guess;

GallowsGame game_of(const std::string& word) {
    return GallowsGame(0, {{word, {}}});
}

}  // namespace

TEST_CASE("guessing every letter, in either case, wins") {
    GallowsGame game = game_of("Löffel");
    CHECK(game.word() == U"LÖFFEL");
    for (const char32_t letter : {U'l', U'ö', U'F'}) CHECK(game.guess(letter) == Guess::Hit);
    CHECK(game.guess(U'o') == Guess::Miss);
    CHECK(game.phase() == GallowsPhase::Guessing);
    CHECK(game.guess(U'e') == Guess::Hit);
    CHECK(game.phase() == GallowsPhase::Won);
    CHECK(game.guess(U'x') == Guess::None);
    CHECK(game.misses() == U"O");
    CHECK(game.outcome(U'Ö') == Guess::Hit);
    CHECK(game.outcome(U'O') == Guess::Miss);
    CHECK(game.outcome(U'Ü') == Guess::None);
}

TEST_CASE("a digit, a foreign letter or a letter already tried does nothing") {
    GallowsGame game = game_of("Apfel");
    game.guess(U'a');
    game.guess(U'Z');
    for (const char32_t character : U"7 ßé漢-aAzZ") CHECK(game.guess(character) == Guess::None);
    CHECK(game.tried() == U"AZ");
}

TEST_CASE("the eighth miss loses") {
    GallowsGame game = game_of("Apfel");
    for (const char32_t letter : std::u32string(U"zyxwväü")) game.guess(letter);
    CHECK(game.phase() == GallowsPhase::Guessing);
    game.guess(U'b');
    CHECK(game.phase() == GallowsPhase::Lost);
    CHECK(game.misses() == U"ZYXWVÄÜB");
    CHECK(game.guess(U'a') == Guess::None);
}

TEST_CASE("the seed picks the word, and the next word is that of seed + 1") {
    GallowsGame game(41);
    std::set<std::u32string> words;
    for (std::uint64_t seed = 41; seed < 61; ++seed) {
        CHECK(game.word() == GallowsGame(seed).word());
        CHECK(game.tried().empty());
        CHECK(game.phase() == GallowsPhase::Guessing);
        words.insert(game.word());
        // Some are left midway, and some after their end.
        for (const char32_t letter : GallowsGame::alphabet.substr(0, seed % 2 == 0 ? 3 : 29)) {
            game.guess(letter);
        }
        game.next_word();
    }
    CHECK(words.size() >= 18);
}

TEST_CASE("there are at least 500 different nouns, of 5 to 12 letters that can be guessed") {
    std::set<std::u32string> words;
    for (const Noun& noun : german_nouns()) {
        CAPTURE(noun.spelling);
        const std::u32string word = game_of(noun.spelling).word();
        CHECK((word.size() >= 5 && word.size() <= 12));
        CHECK(word.find_first_not_of(GallowsGame::alphabet) == std::u32string::npos);
        CHECK(words.insert(word).second);
        CHECK_FALSE(noun.topic.empty());
    }
    CHECK(words.size() >= 500);
}

TEST_CASE("every noun is spelt as in Debian's German dictionary") {
    std::ifstream file("/usr/share/dict/ngerman");
    if (!file) {
        WARN("Not checked: the package wngerman is not installed.");
        return;
    }
    std::set<std::string> dictionary;
    for (std::string line; std::getline(file, line);) dictionary.insert(dictionary.end(), line);
    for (const Noun& noun : german_nouns()) {
        // A noun that is also a verb form, such as Gabel, is listed in small letters only.
        std::string small = noun.spelling;
        small[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(small[0])));
        CAPTURE(noun.spelling);
        CHECK((dictionary.contains(noun.spelling) || dictionary.contains(small)));
    }
}

}  // namespace panelfall
