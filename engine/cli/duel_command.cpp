#include <ctime>
#include <mutex>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/cli/game_report.hpp"
#include "engine/cli/terminal.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/search/cpu/cpu_player.hpp"

namespace panelfall {
namespace {

struct DuelOptions {
    SetupOptions game;
    std::vector<int> cpu;
    int games = 20;
    Frame frames = 5 * frames_per_minute;
    std::string record;
    bool json = false;
    int jobs = 1;
};

/// Unlike the time of day, this leaves out whatever else the machine is doing.
double thread_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

struct Thinking {
    double total_ms = 0;
    double worst_ms = 0;

    void add(const Thinking& more) {
        total_ms += more.total_ms;
        worst_ms = std::max(worst_ms, more.worst_ms);
    }
};

/// One side's figures, summed over its games.
struct DuelSide {
    int wins = 0;
    double cells_a_minute = 0;
    double presses_a_minute = 0;
    int best_chain = 0;
    int long_chains = 0;
    Thinking thinking;

    void add(const Game& game, int player, const Thinking& time) {
        const Tally& tally = game.stack(player).tally();
        const double minutes = static_cast<double>(game.frame()) / frames_per_minute;
        const Result win = player == 0 ? Result::PlayerOneWins : Result::PlayerTwoWins;
        wins += game.result() == win ? 1 : 0;
        cells_a_minute += tally.garbage_sent / minutes;
        presses_a_minute += tally.presses / minutes;
        best_chain = std::max(best_chain, tally.max_chain);
        long_chains += tally.max_chain >= Rehearsal::long_chain ? 1 : 0;
        thinking.add(time);
    }
};

class Duel {
public:
    explicit Duel(const DuelOptions& options)
        : options_(options), setup_(options.game.setup(Mode::Versus)) {}

    void play(std::size_t index, Output& output) {
        Replay replay{setup_};
        replay.setup.seed += index;
        std::vector<CpuPlayer> players(options_.cpu.begin(), options_.cpu.end());
        std::array<Thinking, max_players> thinking;
        Game game(replay.setup);
        while (!game.is_over() && game.frame() < options_.frames) {
            Inputs inputs{};
            for (int player = 0; player < max_players; ++player) {
                const double start = thread_milliseconds();
                inputs[player] = players[player].next_input(game, player);
                const double spent = thread_milliseconds() - start;
                thinking[player].add({spent, spent});
            }
            replay.append(inputs);
            game.step(inputs);
        }

        std::string label = fmt::format("seed {}", replay.setup.seed);
        if (!options_.record.empty()) label = save(replay);
        output.text = options_.json
                          ? json_text(result_json(game, label))
                          : fmt::format("{}: {}", printable(label), result_sentence(game));
        output.text += '\n';

        const std::lock_guard lock(mutex_);
        ++games_;
        frames_ += game.frame();
        for (int player = 0; player < max_players; ++player) {
            sides_[player].add(game, player, thinking[player]);
        }
    }

    [[nodiscard]] std::string summary() const {
        if (games_ == 0) return {};
        std::string text =
            "\n    strength  wins  cells/min  presses/min  best chain  games with x10"
            "  ms/frame  worst ms\n";
        for (int player = 0; player < max_players; ++player) {
            const DuelSide& side = sides_[player];
            text += fmt::format(
                "p{}  {:8}  {:4}  {:9.1f}  {:11.1f}  {:>10}  {:14}  {:8.3f}  {:8.2f}\n", player + 1,
                options_.cpu[player], side.wins, side.cells_a_minute / games_,
                side.presses_a_minute / games_,
                side.best_chain == 0 ? "none" : fmt::format("x{}", side.best_chain),
                side.long_chains, side.thinking.total_ms / frames_, side.thinking.worst_ms);
        }
        return text + fmt::format("{} of {} games had no winner\n",
                                  games_ - sides_[0].wins - sides_[1].wins, games_);
    }

private:
    std::string save(Replay& replay) const {
        for (int player = 0; player < max_players; ++player) {
            replay.names[player] = fmt::format("CPU {}", options_.cpu[player]);
        }
        const auto file = std::filesystem::path(options_.record) /
                          fmt::format("duel-{}v{}-seed-{}.json", options_.cpu[0], options_.cpu[1],
                                      replay.setup.seed);
        save_replay(file, replay);
        return file.string();
    }

    const DuelOptions& options_;
    GameSetup setup_;
    std::mutex mutex_;
    int games_ = 0;
    double frames_ = 0;
    std::array<DuelSide, max_players> sides_;
};

ExitCode run_duel(const DuelOptions& options) {
    if (options.cpu.size() != max_players)
        throw FileError("--cpu", "give two strengths, as in 10,8");
    Duel duel(options);
    const ExitCode code =
        run_batch(options.games, options.jobs,
                  [&](std::size_t index, Output& output) { duel.play(index, output); });
    if (!options.json) print(duel.summary());
    return code;
}

}  // namespace

Action duel_command(CLI::App& command) {
    auto options = std::make_shared<DuelOptions>();
    command.description("Play CPU against CPU, and give the wins and each side's figures");
    command.add_option("--cpu", options->cpu, "The two strengths, 1 to 10")
        ->required()
        ->type_name("K,K")
        ->delimiter(',')
        ->check(CLI::Range(1, max_strength));
    command.add_option("--games", options->games, "Games to play, each on the next seed")
        ->capture_default_str()
        ->check(CLI::Range(1, 1'000'000));
    command.add_option("--frames", options->frames, "Stop a game after this many frames")
        ->capture_default_str()
        ->check(CLI::Range(1, max_frames));
    options->game.add_to(command);
    command.add_option("--record", options->record, "Save each game as a replay in this folder")
        ->type_name("FOLDER");
    command.add_flag("--json", options->json, "Print one JSON object a game");
    add_jobs_option(command, options->jobs);
    return [options] { return run_duel(*options); };
}

}  // namespace panelfall
