#pragma once

#include "engine/rules/level.hpp"
#include "engine/rules/units.hpp"
#include "game/widgets/menu.hpp"

// The rows that every screen before a game shares. What is chosen is remembered in the settings.

namespace panelfall {

MenuRow& add_rules_row(Context& context, Menu& menu);
[[nodiscard]] RuleSet chosen_rules(Context& context);

/// A modern level, remembered under `choice`.
MenuRow& add_level_row(Context& context, Menu& menu, const Text& label = {"Level", "Stufe"},
                       const std::string& choice = "level");
[[nodiscard]] Level chosen_level(Context& context, const std::string& choice = "level");

}  // namespace panelfall
