#pragma once

#include "engine/formats/json.hpp"
#include "engine/play/attack_plan.hpp"

// Panel Attack's attack files, for training. The readers throw FileError.

namespace panelfall {

/// Slabs and rows of chain slabs, in one round of a file.
inline constexpr int max_attack_moves = 50'000;

/// Whether a JSON document is meant as an attack file, be it well formed or not.
bool is_attack_file(const Json& json);

AttackPlan read_attacks(const Json& json);
AttackPlan parse_attacks(std::string_view text);
AttackPlan load_attacks(const std::filesystem::path& file);

nlohmann::ordered_json attacks_json(const AttackPattern& pattern);

}  // namespace panelfall
