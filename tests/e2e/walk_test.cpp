#include <span>

#include "tests/e2e/running_game.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

/// Keys to press, and the screen that they lead to.
struct Stop {
    const char* keys;
    const char* title;
};

constexpr Stop one_player_walk[] = {
    {"Return", "One player"},
    {"Return", "Endless: setup"},
    {"Return", "Endless"},
    {"Escape", "Paused"},
    {"End Return Escape Down Return", "Time attack: setup"},
    {"Escape Down Return", "Stage clear: setup"},
    {"Return", "Stage 1"},
    {"Escape End Return Escape Down Return", "Daily game: setup"},
    {"Escape Down Return", "Versus self: setup"},
    {"Escape Down Return", "Training: setup"},
    {"Down Down Return", "Whose attacks?"},
    {"Escape Home Return", "Training: Drizzle"},
    {"Escape End Return Escape Escape", ""},
};

constexpr Stop versus_walk[] = {
    {"Down Return", "Versus"},
    {"Return", "Versus the CPU: setup"},
    {"Escape Down Return", "Ladder: setup"},
    {"Return", "Ladder 1"},
    {"Escape End Return Escape Down Return", "Versus a friend: setup"},
    {"Escape Down Return", "Time attack for two: setup"},
    {"Escape Down Return", "Online"},
    {"Down Return", "The host's address"},
    {"Escape Escape Escape", ""},
};

constexpr Stop puzzle_walk[] = {
    {"Down Return", "Puzzles"},
    {"Return", "Puzzle sets"},
    {"Return", "First swaps"},
    {"Return", "First swaps 1"},
    {"Escape Escape Escape Down Return", "Daily puzzle"},
    {"Escape Down Return", "Your puzzles"},
    {"Escape Down Return", "Editor"},
    {"Escape Escape Down Return", "Lessons"},
    {"Return", "The first swap"},
    {"Escape Escape", ""},
};

constexpr Stop remaining_walk[] = {
    {"Down Return", "Your games"},
    {"Return", "Replays"},
    {"Return", "Replay"},
    {"Escape Escape Down Return", "High scores"},
    {"Escape Escape Down Return", "Extras"},
    {"Down Return", "Hangman"},
    {"Escape Escape Down Return", "Settings"},
    {"Return", "Controls"},
    {"Return", "Playing alone"},
    {"Escape Escape Down Return", "Picture"},
    {"Escape End Return", "Your name"},
    {"Escape Escape", ""},
};

}  // namespace

// The results, the lobby and Dance Combo are played in the tests beside this one.
TEST_CASE("keys lead from the first start through every screen, and out") {
    RunningGame game;
    game.start({"--mute"});
    game.wait_for_title("Welcome!");
    game.press("Down Return");
    for (const std::span<const Stop> walk : std::initializer_list<std::span<const Stop>>{
             one_player_walk, versus_walk, puzzle_walk, remaining_walk}) {
        for (const Stop& stop : walk) {
            game.press(stop.keys);
            game.wait_for_title(stop.title);
        }
    }
    game.press("End Return");
    CHECK(game.process().wait() == 0);
    CHECK(game.process().output().empty());
    CHECK(game.replays().size() == 4);
    CHECK(game.cli({"replay", game.data_folder() / "replays"}).exit_code == 0);
}

}  // namespace panelfall
