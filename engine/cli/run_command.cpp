#include <fmt/format.h>

#include "engine/cli/game_report.hpp"
#include "engine/cli/terminal.hpp"
#include "engine/formats/attack_file.hpp"
#include "engine/formats/names.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/search/cpu/cpu_player.hpp"

namespace panelfall {
namespace {

struct RunOptions {
    SetupOptions game;
    std::string mode = "endless";
    std::string attacks;
    std::vector<int> cpu;
    Frame frames = max_frames;
    std::string record;
    ReportOptions report;
};

GameSetup setup_to_run(const RunOptions& options) {
    const Mode mode = at_place("--mode", [&] { return parse_name<Mode>(options.mode); });
    if (mode == Mode::StageClear) throw FileError("--mode", "stage-clear is played in the game");
    if ((mode == Mode::Training) == options.attacks.empty()) {
        throw FileError("--mode training and --attacks FILE go together");
    }
    GameSetup setup = options.game.setup(mode);
    if (mode == Mode::Training) setup.attacks = load_attacks(options.attacks);
    if (mode == Mode::TimeAttack && options.cpu.size() == 2)
        setup.players.resize(2, setup.players[0]);
    if (!options.cpu.empty() && options.cpu.size() != setup.players.size()) {
        throw FileError("--cpu",
                        fmt::format("give one strength for each player, and this game has {}",
                                    setup.players.size()));
    }
    return setup;
}

ExitCode run_seed(const RunOptions& options) {
    Replay replay{setup_to_run(options)};
    std::vector<CpuPlayer> players(options.cpu.begin(), options.cpu.end());
    ProgressLine progress;
    for (Game game(replay.setup); game.frame() < options.frames && !game.is_over();) {
        Inputs inputs{};
        for (int i = 0; i < std::ssize(players); ++i) inputs[i] = players[i].next_input(game, i);
        if (progress.is_due()) progress.show(clock_text(game.frame()) + " played");
        replay.append(inputs);
        game.step(replay.setup, inputs);
    }
    progress.clear();
    if (!options.record.empty()) save_replay(options.record, replay);

    Output output;
    const std::string label =
        options.record.empty() ? fmt::format("seed {}", replay.setup.seed) : options.record;
    report_replay(replay, label, options.report, output);
    return output.print_rest();
}

}  // namespace

Action run_command(CLI::App& command) {
    auto options = std::make_shared<RunOptions>();
    command.description("Play a seed with no window");
    options->game.add_to(command);
    command
        .add_option("--mode", options->mode,
                    "endless, time-attack, versus, versus-self or training")
        ->capture_default_str();
    command
        .add_option("--cpu", options->cpu,
                    "The CPU's strength, 1 to 10, for each player (default: idle)")
        ->delimiter(',')
        ->check(CLI::Range(1, max_strength));
    command.add_option("--attacks", options->attacks, "The attack file to train against");
    command.add_option("--frames", options->frames, "Stop after this many frames")
        ->check(CLI::Range(0, max_frames));
    command.add_option("--record", options->record, "Save the game as this replay");
    options->report.add_to(command);
    return [options] { return run_seed(*options); };
}

}  // namespace panelfall
