#pragma once

#include "game/screens/play/play_plan.hpp"

namespace panelfall {

/// The replay's game from `frame` on, with a person in one player's place and the CPU in the
/// other's.
[[nodiscard]] PlayPlan take_over_plan(const Replay& replay, Frame frame, int player,
                                      Language language);

}  // namespace panelfall
