#pragma once

#include "engine/play/replay.hpp"

namespace panelfall {

/// What one player of a replay earned, as a training opponent whose first round sends the same
/// garbage on the same frames. It has no attacks if the player earned nothing.
AttackPattern attacks_of(const Replay& replay, int player);

/// The frames from one round of a pattern to the next.
Frame round_length(const AttackPattern& pattern);
int cells_a_minute(const AttackPattern& pattern);
int cells_of(const Attack& attack);

}  // namespace panelfall
