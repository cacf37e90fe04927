#pragma once

#include "engine/formats/json.hpp"
#include "engine/rules/level.hpp"

// A level's figures in our replays and in Panel Attack's. Both have the same limits.

namespace panelfall {

Level read_level(const Json& json);
nlohmann::ordered_json level_json(const Level& level);
/// From a player's `levelData`. Without garbage, `GARBAGE_HOVER` may be missing.
Level read_panel_attack_level(const Json& json, bool has_garbage);

}  // namespace panelfall
