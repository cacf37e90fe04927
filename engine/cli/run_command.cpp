#include <ctime>

#include <fmt/format.h>

#include "engine/cli/game_report.hpp"
#include "engine/cli/online_run.hpp"
#include "engine/cli/terminal.hpp"
#include "engine/formats/attack_file.hpp"
#include "engine/formats/names.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/search/cpu/cpu_player.hpp"

namespace panelfall {
namespace {

struct RunOptions {
    SetupOptions game;
    std::string mode;
    std::string attacks;
    std::vector<int> cpu;
    Frame frames = max_frames;
    std::string record;
    ReportOptions report;

    HostOptions hosting{.port = 0};
    std::string join;
    bool level_given = false;
};

Mode mode_to_run(const RunOptions& options, Mode usual) {
    if (options.mode.empty()) return usual;
    return at_place("--mode", [&] { return parse_name<Mode>(options.mode); });
}

GameSetup setup_to_run(const RunOptions& options) {
    const Mode mode = mode_to_run(options, Mode::Endless);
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

Replay run_here(const RunOptions& options) {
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
    return replay;
}

Replay run_online(const RunOptions& options, Output& output) {
    if (mode_to_run(options, Mode::Versus) != Mode::Versus)
        throw FileError("--mode", "online play is versus");
    if (options.cpu.size() > 1)
        throw FileError("--cpu", "give one strength: this is one side of the game");
    const GameSetup setup = options.game.setup(Mode::Versus);
    const auto level_of = [&](int player) {
        return std::stoi(name_of(setup.players[player].level));
    };
    const int player = options.join.empty() ? 0 : 1;
    const auto now = static_cast<std::uint32_t>(std::time(nullptr));

    OnlineRun run{
        .address = options.join,
        .hosting = options.hosting,
        .choices = {.name = options.cpu.empty() ? "Idle" : fmt::format("CPU {}", options.cpu[0]),
                    .level = level_of(player),
                    .frame_limit = options.frames,
                    .rules = setup.rules,
                    .seed = setup.seed,
                    .date = now,
                    .suggested_guest_level = level_of(1)},
        .takes_suggested_level = player == 1 && !options.level_given,
        .mismatch_file = fmt::format("panelfall-mismatch-{}-p{}.log", now, player + 1)};
    run.hosting.name = run.choices.name;
    std::vector<CpuPlayer> cpu(options.cpu.begin(), options.cpu.end());
    return play_online(
        run,
        [&](const Game& game) { return cpu.empty() ? Input{} : cpu[0].next_input(game, player); },
        output);
}

ExitCode run_seed(const RunOptions& options) {
    Output output;
    const bool online = options.hosting.port != 0 || !options.join.empty();
    const Replay replay = online ? run_online(options, output) : run_here(options);
    try {
        if (!options.record.empty()) save_replay(options.record, replay);
    } catch (const FileError& error) {
        output.fail(ExitCode::BadInput, error.what());
    }
    const std::string label =
        options.record.empty() ? fmt::format("seed {}", replay.setup.seed) : options.record;
    report_replay(replay, label, options.report, output);
    return output.print_rest();
}

}  // namespace

Action run_command(CLI::App& command) {
    auto options = std::make_shared<RunOptions>();
    command.description("Play a seed with no window: idle, by the CPU, or as one side online");
    options->game.add_to(command);
    command.add_option("--mode", options->mode,
                       "endless (default), time-attack, versus, versus-self or training");
    command.add_option("--cpu", options->cpu, "The CPU's strength for each player (default: idle)")
        ->delimiter(',')
        ->check(CLI::Range(1, max_strength));
    auto* attacks =
        command.add_option("--attacks", options->attacks, "The attack file to train against");
    command.add_option("--frames", options->frames, "Stop after this many frames")
        ->check(CLI::Range(0, max_frames));
    command.add_option("--record", options->record, "Save the game as this replay");
    options->report.add_to(command);

    auto* host =
        command.add_option("--host", options->hosting.port, "Host an online game on this port")
            ->check(CLI::Range(1, 65535))
            ->excludes(attacks);
    command.add_option("--bind", options->hosting.bind_address, "Listen only on this address")
        ->needs(host);
    command.add_option("--join", options->join, "Join the game at ADDRESS:PORT")
        ->excludes(host, attacks);
    return [options, &command] {
        options->level_given = command.count("--level") > 0;
        return run_seed(*options);
    };
}

}  // namespace panelfall
