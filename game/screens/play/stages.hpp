#pragma once

#include "engine/play/game_setup.hpp"

namespace panelfall {

/// The figure in Progress that holds the highest stage cleared.
inline constexpr const char* stages_cleared = "stages-cleared";

[[nodiscard]] int stage_count();
/// Stages count from 1.
[[nodiscard]] GameSetup stage_setup(int stage, std::uint64_t seed, RuleSet rules);

}  // namespace panelfall
