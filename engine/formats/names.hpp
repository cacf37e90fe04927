#pragma once

#include <string>
#include <string_view>

#include "engine/play/game.hpp"

// The words for modes, rules, results and levels in files and on the command line.
// Each parser ignores case, and throws a FileError that lists the choices.

namespace panelfall {

std::string_view name_of(Mode mode);
std::string_view name_of(RuleSet rules);
std::string_view name_of(Result result);
std::string_view name_of(Difficulty difficulty);
std::string_view name_of(InputMethod method);
std::string_view name_of(SpeedUp speed_up);
std::string_view name_of(StopFormula formula);

/// For any of the types above.
template <typename Enum>
Enum parse_name(std::string_view name);

/// "8", "hard:20" or "custom".
std::string name_of(const Level& level);
/// "8", "hard:20", or "hard" for speed 1. Classic levels are refused in modes with garbage.
Level parse_level(std::string_view text, Mode mode);
/// The setup that a command line's mode, seed, `--level` and rules describe. `levels` is one level,
/// or one for each player ("10,8"), which also makes time attack a game for two.
GameSetup parse_setup(Mode mode, std::uint64_t seed, std::string_view levels, RuleSet rules);

/// "1:23", or "1:02:03".
std::string clock_text(Frame frames);

}  // namespace panelfall
