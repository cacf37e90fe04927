#pragma once

#include <filesystem>

#include "engine/formats/scenario.hpp"

// Scenario files, in TOML. The readers throw FileError.

namespace panelfall {

std::vector<Scenario> parse_scenarios(std::string_view text);
std::vector<Scenario> load_scenarios(const std::filesystem::path& file);

/// One `[[case]]`, with the events and the final board that come of playing it.
/// Throws FileError if a scenario cannot express its board or its level.
std::string scenario_text(const Scenario& scenario);

/// A file's text with the expectations that fail rewritten, and all else, comments too, kept.
/// A case that expects nothing gets both `events` and `final`.
std::string update_scenarios(std::string_view text);

}  // namespace panelfall
