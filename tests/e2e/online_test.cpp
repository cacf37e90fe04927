#include <future>

#include "engine/formats/files.hpp"
#include "tests/e2e/running_game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/run_cli.hpp"

namespace panelfall {

TEST_CASE("a real window plays a headless host to the end, and both save the same replay") {
    RunningGame game;
    const std::string port = std::to_string(free_loopback_port());
    const std::string hosts_file = game.home().path() / "host.json";
    const std::string cli = PANELFALL_BIN_DIR "/panelfall-cli";
    Process host(
        {cli, "run", "--host", port, "--bind", "127.0.0.1", "--cpu", "3", "--record", hosts_file},
        {}, game.home().path() / "host.log");

    game.start({"online", "--mute"});
    game.wait_for_title("Online");
    game.press("Down Return");
    game.wait_for_title("The host's address");
    game.run({"xdotool", "type", "127.0.0.1:" + port});
    game.press("Return");
    game.wait_for_title("Lobby");
    game.press("Return");
    game.wait_for_title("Online game");
    game.hold("z");
    game.wait_for_title("No connection");
    game.release("z");

    CHECK(host.wait() == 0);
    REQUIRE(game.replays().size() == 1);
    CHECK(read_file(game.replays()[0]) == read_file(hosts_file));
    CHECK_THAT(run_cli({"replay", hosts_file}).out, ContainsSubstring("p1 wins"));
}

}  // namespace panelfall
