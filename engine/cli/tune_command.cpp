#include <fmt/format.h>

#include "engine/cli/command.hpp"
#include "engine/cli/terminal.hpp"
#include "engine/search/cpu/tuner.hpp"

namespace panelfall {
namespace {

/// A round's games are played at once. It is fixed, so that any number of threads tunes alike.
constexpr std::size_t trials_per_round = 8;

struct TuneOptions {
    std::uint64_t seed = 100'000;
    int rounds = 40;
    Frame frames = 5 * frames_per_minute / 2;
    int nodes = 40;
    int jobs = 1;
};

/// Returns the mean rating of its games.
double tune_one_round(const TuneOptions& options, std::uint64_t first_seed, Tuner& tuner) {
    std::vector<Tuner::Trial> trials;
    for (std::size_t i = 0; i < trials_per_round; ++i)
        trials.push_back(tuner.trial(first_seed + i));

    std::vector<int> ratings(2 * trials.size());
    run_batch(ratings.size(), options.jobs, [&](std::size_t game, Output& /*output*/) {
        const std::size_t trial = game / 2;
        Skill skill = Skill::of(max_strength);
        skill.nodes_per_frame = options.nodes;
        skill.weights = game % 2 == 0 ? trials[trial].forward : trials[trial].backward;
        const RuleSet rules = trial % 2 == 0 ? RuleSet::Cascade : RuleSet::Arcade;
        ratings[game] = rate_by_self_play(
            skill, GameSetup::of(Mode::Versus, first_seed + trial, Level::modern(10), rules),
            options.frames);
    });

    double sum = 0;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        tuner.learn(trials[i], ratings[2 * i] - ratings[2 * i + 1]);
        sum += ratings[2 * i] + ratings[2 * i + 1];
    }
    return sum / 100 / static_cast<double>(ratings.size());
}

ExitCode tune(const TuneOptions& options) {
    const Weights start;
    Tuner tuner(start);
    for (int round = 0; round < options.rounds; ++round) {
        const double rating =
            tune_one_round(options, options.seed + round * trials_per_round, tuner);
        print(fmt::format("round {}: rating {:.1f}\n", round + 1, rating));
        flush_output();
    }
    const Weights tuned = tuner.weights();
    for (const WeightName& entry : weight_names) {
        print(fmt::format("{} = {} (was {})\n", entry.name, tuned.*entry.weight,
                          start.*entry.weight));
    }
    return ExitCode::AllWell;
}

}  // namespace

Action tune_command(CLI::App& command) {
    auto options = std::make_shared<TuneOptions>();
    command.description("Tune the CPU's weights by self-play at level 10, and print them");
    command.add_option("--rounds", options->rounds, "Rounds of 16 games")
        ->capture_default_str()
        ->check(CLI::Range(1, 1'000'000));
    command.add_option("--frames", options->frames, "The length of a game")
        ->capture_default_str()
        ->check(CLI::Range(1, max_frames));
    command.add_option("--nodes", options->nodes, "The moves that a player tries out in a frame")
        ->capture_default_str()
        ->check(CLI::Range(1, 10'000));
    add_seed_option(command, options->seed, "The first game's seed (default: 100000)");
    add_jobs_option(command, options->jobs);
    return [options] { return tune(*options); };
}

}  // namespace panelfall
