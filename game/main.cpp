#include <charconv>

#include <CLI/CLI.hpp>

#include "game/platform/main_loop.hpp"
#include "game/platform/surroundings.hpp"
#include "game/screens/menus/start.hpp"

namespace {

constexpr int bad_input = 2;

/// CLI11's own conversion would take "-1", and read "010" as octal.
std::uint64_t parse_seed(const std::string& text) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc() || end != text.data() + text.size()) {
        throw CLI::ValidationError("--seed", "expected a whole number from 0 to 2^64 - 1");
    }
    return seed;
}

}  // namespace

int main(int argc, char** argv) {
    using namespace panelfall;
    Launch launch;
    bool mute = false;
    CLI::App command("Panelfall: swap blocks, match three, and chain the falls.", "panelfall");
    command.set_version_flag("--version", "panelfall " PANELFALL_VERSION);
    command
        .add_option("target", launch.target,
                    "A mode to start at once (" + mode_names() +
                        "), or a replay, puzzle, attack or scenario file")
        ->type_name("MODE|FILE");
    command
        .add_option_function<std::string>(
            "--seed", [&](const std::string& text) { launch.seed = parse_seed(text); },
            "Decides everything random")
        ->type_name("N");
    command.add_option("--level", launch.level, "8, hard:20, or one for each player: 10,8")
        ->type_name("L");
    command.add_option("--rules", launch.rules, "cascade or arcade")->type_name("R");
    command.add_option("--cpu", launch.cpu, "The CPU's strength, 1 to 10; two for both sides: 7,9")
        ->type_name("K");
    command.add_option("--attacks", launch.attacks, "The attack file for training")
        ->type_name("FILE");
    command.add_flag_callback(
        "--no-intro", [&] { launch.intro = false; }, "Skip the logo");
    command.add_flag("--mute", mute, "Play no sound");
    try {
        command.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return command.exit(error) == 0 ? 0 : bad_input;
    }

    try {
        App app(system_surroundings());
        start(app, launch);
        run_in_window(app, !mute);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "panelfall: {}\n", error.what());
        return bad_input;
    }
}
