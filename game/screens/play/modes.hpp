#pragma once

#include "game/app/launch.hpp"
#include "game/screens/play/play_plan.hpp"

// The plans of the modes that people play alone or against each other.

namespace panelfall {

/// For one person, with its high-score table, or for two.
[[nodiscard]] PlayPlan plan_of(const GameSetup& setup);
/// A time attack that deals everyone the same blocks on a date such as 20270131.
[[nodiscard]] PlayPlan daily_plan(int date, RuleSet rules);
/// Clearing it is remembered, and leads on to the next.
[[nodiscard]] PlayPlan stage_plan(int stage, std::uint64_t seed, RuleSet rules);
/// The first that has not been cleared, or else the last.
[[nodiscard]] int next_stage(Context& context);

/// The game that the command line's seed, level and rules describe. Throws FileError.
[[nodiscard]] GameSetup launched_setup(Context& context, Mode mode, const Launch& launch);
/// Starts any mode but training as the command line asks. Throws FileError.
void start_mode(Context& context, Mode mode, const Launch& launch);

}  // namespace panelfall
