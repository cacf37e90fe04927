#pragma once

#include "engine/formats/scenario.hpp"

namespace panelfall {

/// Why a scenario failed: its boards and its events, side by side with what was expected.
std::string scenario_diff(const Scenario& scenario, const ScenarioOutcome& outcome);

}  // namespace panelfall
