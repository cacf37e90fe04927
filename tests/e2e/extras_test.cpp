#include "game/extras/dance/dance_screen.hpp"
#include "game/extras/gallows/gallows_screen.hpp"
#include "tests/e2e/running_game.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {

TEST_CASE("a round of Dance Combo is won in a real window, and its score is kept") {
    RunningGame game;
    game.start({"dance-combo", "--seed", "9", "--no-intro"});
    game.wait_for_title("Dance Combo");

    DanceGame same_seed(9);
    for (int combo = 1; combo <= DanceGame::combos_per_round; ++combo) {
        if (combo > 1) game.wait_for_title(fmt::format("Dance Combo: {} of 10", combo));
        std::string keys;
        for (const Arrow arrow : same_seed.arrows()) {
            constexpr std::array names{"Left ", "Down ", "Up ", "Right ", "a ", "s ", "w ", "d "};
            keys += names[static_cast<int>(arrow) + 4 * (combo % 2)];
            same_seed.step(arrow);
        }
        game.press(keys);
        same_seed.advance(DanceGame::verdict_time);
    }
    game.wait_for_title("Dance Combo: round over");
    CHECK(game.terminate() == 0);

    Store store(game.data_folder(), [](const Text& problem) { FAIL(problem.in({})); });
    // The fifty arrows give 500 before any bonus.
    CHECK(Progress(store).of("dance-combo/best") > 500);
}

TEST_CASE("Galgenraten takes typed and clicked umlauts in a real window") {
    std::uint64_t seed = 1;
    while (GallowsGame(seed).noun().spelling != "Eisbär") ++seed;

    RunningGame game;
    const bool is_german = GENERATE(true, false);
    game.use_keyboard_layout(is_german ? "de" : "us");
    game.start({"galgenraten", "--seed", std::to_string(seed), "--no-intro"});
    game.wait_for_title("Hangman");
    game.press("e I 7 s x b r");
    is_german ? game.press("adiaeresis") : game.click(GallowsScreen::letter_area(U'Ä').centre());
    game.wait_for_title("Hangman: won");

    game.press("Return");
    game.wait_for_title("Hangman");
    const GallowsGame next(seed + 1);
    std::string misses;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        if (next.word().find(letter - 'a' + 'A') == std::u32string::npos) misses += {letter, ' '};
    }
    game.press(misses);
    game.wait_for_title("Hangman: lost");
    CHECK(game.terminate() == 0);
}

}  // namespace panelfall
