#include "engine/formats/json.hpp"
#include "engine/search/cpu/tuner.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/run_cli.hpp"
#include "tests/support/scratch_folder.hpp"

namespace panelfall {

TEST_CASE("duel plays the same games on any number of threads, and they verify") {
    const ScratchFolder folder;
    const auto duel = [&](const char* jobs) {
        return run_cli({"duel", "--cpu", "7,1", "--games", "3", "--level", "10", "--json", jobs,
                        "--record", folder.path()});
    };
    const CliRun games = duel("-j1");
    CHECK(games.exit_code == 0);
    CHECK(std::count(games.out.begin(), games.out.end(), '\n') == 3);
    CHECK(Json::parse(games.out.substr(0, games.out.find('\n')))["result"].text() == "p1");
    CHECK(duel("-j3").out == games.out);
    CHECK(run_cli({"replay", folder.path()}).exit_code == 0);
}

TEST_CASE("duel refuses anything but two strengths from 1 to 10") {
    const CliRun run = run_cli({"duel", "--cpu", GENERATE("5", "0,3", "3,11", "1,2,3")});
    CHECK(run.exit_code == 2);
    CHECK_THAT(run.err, ContainsSubstring("--cpu"));
}

TEST_CASE("analyse names missed links, and saves better lines that verify") {
    const ScratchFolder folder;
    const std::string game = folder.path() / "game.json";
    const std::string lines = folder.path() / "lines";
    run_cli({"run", "--seed", "3", "--cpu", "4", "--frames", "7200", "--record", game});
    CHECK_THAT(run_cli({"analyse", game, "--record", lines}).out, ContainsSubstring("makes x2"));
    CHECK(run_cli({"replay", lines}).exit_code == 0);
}

TEST_CASE("the tuner moves a weight towards the side that plays better") {
    const Weights start;
    const int best = start.block + 60;
    const auto rating = [&](const Weights& weights) {
        return -50 * std::abs(weights.block - best);
    };
    Tuner tuner(start);
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        const Tuner::Trial trial = tuner.trial(seed);
        tuner.learn(trial, rating(trial.forward) - rating(trial.backward));
    }
    CHECK(std::abs(tuner.weights().block - best) <= 5);
}

TEST_CASE("tune gives the same weights on any number of threads") {
    const auto tune = [](const char* jobs) {
        return run_cli({"tune", "--rounds", "1", "--frames", "900", "--nodes", "1", jobs}).out;
    };
    const std::string weights = tune("-j1");
    CHECK_THAT(weights, ContainsSubstring("chain_growth = "));
    CHECK(weights == tune("-j2"));
}

}  // namespace panelfall
