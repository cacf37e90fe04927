#pragma once

#include <span>

#include "engine/rules/level.hpp"
#include "engine/rules/units.hpp"

// What a match earns. `chain` is the stack's chain with the match counted.

namespace panelfall {

inline constexpr int score_per_pop = 10;
inline constexpr int max_score = 99'999;

int match_score(int size, int chain);
Frame stop_frames(const Level& level, int size, bool is_link, int chain, bool topped_out);
/// The widths of the plain slabs that a match of this size sends.
std::span<const std::uint8_t> attack_widths(int size);

}  // namespace panelfall
