#include <nlohmann/json.hpp>

#include "engine/formats/files.hpp"
#include "tests/e2e/running_game.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

constexpr const char* game_program = PANELFALL_BIN_DIR "/panelfall";

void start_at_the_menu(RunningGame& game) {
    game.home().write("data/panelfall/progress.json", R"({"figures": {"lessons-offered": 1}})");
    game.start({});
}

void open_settings_from_the_menu(RunningGame& game) {
    game.press("End Up Return");
    game.wait_for_title("Settings");
}

}  // namespace

TEST_CASE("without a display the game says so and exits with 2") {
    RunningGame game;
    const Finished finished = game.run({"env", "-u", "DISPLAY", game_program, "endless"});
    CHECK(finished.exit_code == 2);
    CHECK_THAT(finished.output, ContainsSubstring("no display"));
    CHECK(game.replays().empty());
}

TEST_CASE("a bad command line gets its cause and exit code 2") {
    RunningGame game;
    const auto [arguments, cause] = GENERATE(table<std::vector<std::string>, std::string>({
        {{"--colour"}, "--colour"},
        {{"--seed", "many"}, "--seed"},
        {{"--seed", "-1"}, "--seed"},
        {{"--level", "12"}, "--level"},
        {{"versus", "--rules", "modern"}, "--rules"},
        {{"missing.json"}, "missing.json"},
    }));
    std::vector<std::string> command{game_program};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const Finished finished = game.run(command);
    CHECK(finished.exit_code == 2);
    CHECK_THAT(finished.output, ContainsSubstring(cause));
}

TEST_CASE("the window fits a small screen, takes clicks at any size, and remembers its size") {
    RunningGame game({1366, 768});
    start_at_the_menu(game);
    CHECK(game.size().height < 768 - 80);
    open_settings_from_the_menu(game);

    for (const Viewport size : {Viewport{500, 700}, Viewport{640, 480}}) {
        game.resize(size);
        game.click({480, 152});
        game.wait_for_title("Controls");
        game.press("Escape");
        game.wait_for_title("Settings");
    }
    CHECK(game.terminate() == 0);

    game.start({});
    CHECK(game.size().width == 640);
    CHECK(game.size().height == 480);
}

TEST_CASE("a name typed on a German keyboard is kept when the game is told to end") {
    RunningGame game;
    game.use_keyboard_layout("de");
    start_at_the_menu(game);
    open_settings_from_the_menu(game);
    game.press("End Return");
    game.wait_for_title("Your name");
    game.press("J odiaeresis r g x BackSpace Return");
    game.wait_for_title("Settings");
    CHECK(game.terminate() == 0);
    CHECK(nlohmann::json::parse(read_file(game.config_folder() / "settings.json"))["name"] ==
          "Jörg");
}

TEST_CASE("Quit ends the game with exit code 0") {
    RunningGame game;
    start_at_the_menu(game);
    game.press("Escape Return");
    CHECK(game.process().wait() == 0);
}

}  // namespace panelfall
