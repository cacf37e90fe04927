#pragma once

#include "engine/formats/json.hpp"
#include "engine/play/replay.hpp"

namespace panelfall {

bool is_panel_attack_replay(const Json& json);
/// Throws FileError, also for a game that would not play exactly.
Replay read_panel_attack_replay(const Json& json);

}  // namespace panelfall
