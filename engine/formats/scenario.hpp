#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/formats/event_line.hpp"
#include "engine/rules/stack.hpp"

// Cascade regression tests: a board, some swaps, and what should come of them.

namespace panelfall {

struct ScenarioSwap {
    /// Without one: the first frame that begins at rest with the earlier swaps past.
    std::optional<Frame> frame;
    /// The left cell.
    Position at;

    bool operator==(const ScenarioSwap&) const = default;
};

struct Scenario {
    std::string name;
    RuleSet rules = RuleSet::Cascade;
    Level level = Level::modern(5);
    /// As `board_text` writes it, like `final_board`.
    std::string board;
    std::vector<ScenarioSwap> swaps{};
    std::optional<std::vector<EventLine>> events{};
    std::optional<std::string> final_board{};
    /// Where it starts in its file.
    int line = 0;
};

struct ScenarioOutcome {
    std::vector<EventLine> events;
    Grid final_grid;
    std::string final_board;
    Frame frames = 0;
    /// All that were tried, in order, and those that were not allowed. Each has its frame.
    std::vector<ScenarioSwap> swaps;
    std::vector<ScenarioSwap> refused_swaps;

    [[nodiscard]] bool has_events_of(const Scenario& scenario) const;
    [[nodiscard]] bool has_board_of(const Scenario& scenario) const {
        return !scenario.final_board || *scenario.final_board == final_board;
    }
    [[nodiscard]] bool passes(const Scenario& scenario) const {
        return has_events_of(scenario) && has_board_of(scenario);
    }
};

/// Throws FileError unless a scenario can start from this board.
void check_scenario_board(const Grid& grid);

/// Plays until the swaps are past and all has settled, or until `frames` have been played.
ScenarioOutcome play_scenario(const Scenario& scenario, Frame frames = max_frames);

}  // namespace panelfall
