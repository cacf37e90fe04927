#include "engine/formats/attack_file.hpp"
#include "game/screens/cpu/ladder_screen.hpp"
#include "game/screens/cpu/opponents.hpp"
#include "game/screens/cpu/training_screen.hpp"
#include "game/screens/cpu/versus_cpu_screen.hpp"
#include "game/screens/menus/start.hpp"
#include "tests/play_screens/playing.hpp"

namespace panelfall {
namespace {

constexpr const char* own_attacks =
    R"({"name": "Mine", "delayBeforeRepeat": 600, "attackPatterns": [{"startTime": 200, "width": 4}]})";

}  // namespace

TEST_CASE("the CPU beats a player who tops out, and its game is saved") {
    TestApp game;
    game.open<VersusCpuScreen>();
    game.press({Key::Down, Key::Right, Key::Right, Key::Up, Key::Enter});
    game.step(900);
    raise_to_the_top(game);
    const Replay replay = saved_replays(game).at(0);
    CHECK(replay.names[1] == "CPU Amber");
    CHECK(replay.play().result() == Result::PlayerTwoWins);
    CHECK(replay.play().stack(1).tally().swaps > 0);
}

TEST_CASE("a win on the ladder opens the next opponent for good, and a loss does not") {
    TestApp game;
    game.open<PlayScreen>(ladder_plan(game.context(), 1));
    raise_to_the_top(game);
    CHECK(game.context().progress().of(ladder_climbed) == 0);

    PlayPlan plan = ladder_plan(game.context(), 1);
    plan.players[0] = cpu_contender(8, Language::English);
    game.open<PlayScreen>(plan);
    wait_for_results(game);
    CHECK(game.shows("You beat Chalk"));
    game.restart();
    game.open<LadderScreen>();
    game.press(Key::Enter);
    CHECK(game.title() == "Ladder 2");
}

TEST_CASE("training offers the player's attack files, and names one that is bad") {
    TestApp game;
    game.home().write("data/training/mine.JSON", own_attacks);
    game.home().write("data/training/._mine.JSON", "another program's by-product");
    game.home().write("data/training/bad.json", R"({"attackPatterns": [{"width": 9}]})");
    game.open<TrainingScreen>();
    CHECK_THAT(game.problems(), ContainsSubstring("bad.json"));
    CHECK_THAT(game.problems(), !ContainsSubstring("._mine"));
    game.press(Key::Down);
    for (int step = 0; step < 6; ++step) game.press(Key::Right);
    game.press({Key::Up, Key::Enter});
    CHECK(game.title() == "Training: Mine");
}

TEST_CASE("training takes the attacks of either player of a replay") {
    TestApp game;
    save_played(game.context(), lively_replay());
    game.open<TrainingScreen>();
    game.click_on("Attacks from a replay");
    game.press(Key::Enter);
    game.click_on("Player 2");
    game.click_on("Start");
    CHECK(game.title() == "Training: Player 2");
}

TEST_CASE("the command line starts training from an attack file, given either way") {
    TestApp game;
    const std::string file = game.home().write("mine.json", own_attacks);
    Launch launch;
    SECTION("as the file") {
        launch.target = file;
    }
    SECTION("as an option") {
        launch.attacks = file;
    }
    start(game.app(), launch);
    CHECK(game.title() == "Training: Mine");
    raise_to_the_top(game);
    CHECK(saved_replays(game).at(0).setup.attacks == parse_attacks(own_attacks));

    launch.target = "endless";
    launch.attacks = file;
    CHECK_THROWS_WITH(start(game.app(), launch), ContainsSubstring("--attacks"));
}

}  // namespace panelfall
