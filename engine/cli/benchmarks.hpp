#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/formats/scenario.hpp"
#include "engine/play/replay.hpp"

namespace panelfall {

struct Figure {
    std::string name;
    /// Missing where this machine cannot measure it.
    std::optional<double> value;
    std::string unit;
};

/// The games and scenarios to measure on, both read and as the texts of their files.
struct Workload {
    std::vector<Replay> replays;
    std::vector<std::string> replay_texts;
    std::vector<std::string> scenario_texts;

    /// Adds games by RandomPlayers if there is no game, and scenarios from those if there is none.
    void fill_in();
};

struct Benchmark {
    std::string name;
    std::vector<Figure> (*run)(const Workload&);
};

std::vector<Benchmark> all_benchmarks();

}  // namespace panelfall
