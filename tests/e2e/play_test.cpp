#include <chrono>
#include <thread>

#include "engine/formats/replay_file.hpp"
#include "tests/e2e/running_game.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

/// Nothing outside shows the end of the countdown, so this tries a move until it has surely worked.
template <typename Move>
void repeat_for_seconds(int seconds, Move move) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
    while (std::chrono::steady_clock::now() < end) {
        move();
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
}

/// Checks the only replay with the headless program, and returns it.
Replay verified_replay(RunningGame& game) {
    const auto files = game.replays();
    REQUIRE(files.size() == 1);
    const Finished verified = game.cli({"replay", files[0].string()});
    INFO(verified.output);
    REQUIRE(verified.exit_code == 0);
    return load_replay(files[0]);
}

}  // namespace

TEST_CASE("a game played with real keys is saved, verifies headlessly and is shown again") {
    RunningGame game;
    game.start({"endless", "--seed", "3", "--level", "1", "--mute"});
    game.wait_for_title("Endless");
    repeat_for_seconds(7, [&] { game.press("Down space"); });
    game.hold("z");
    game.wait_for_title("Results");
    game.release("z");
    CHECK(game.terminate() == 0);

    const Replay replay = verified_replay(game);
    const Game end = replay.play();
    CHECK(replay.setup == GameSetup::of(Mode::Endless, 3, Level::modern(1)));
    CHECK(end.result() == Result::ToppedOut);
    CHECK(end.stack().tally().swaps >= 2);

    game.start({game.replays()[0].string(), "--mute"});
    game.wait_for_title("Replay");
}

TEST_CASE("a game played with the mouse pauses without focus, and SIGTERM saves it") {
    RunningGame game;
    game.start({"endless", "--seed", "3", "--level", "1", "--mute"});
    game.wait_for_title("Endless");
    repeat_for_seconds(7, [&] { game.drag({360, 580}, {408, 580}); });
    game.take_focus_away();
    game.wait_for_title("Paused");
    CHECK(game.terminate() == 0);

    const Replay replay = verified_replay(game);
    CHECK(replay.setup.players[0].input_method == InputMethod::Pointer);
    CHECK(replay.play().result() == Result::Unfinished);
    CHECK(replay.play().stack().tally().swaps >= 2);
}

}  // namespace panelfall
