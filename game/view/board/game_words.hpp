#pragma once

#include "engine/play/game.hpp"
#include "game/view/text.hpp"

// What the player reads for the engine's terms.

namespace panelfall {

[[nodiscard]] Text label_of(Mode mode);
/// Its mode, with the stage's number.
[[nodiscard]] Text label_of(const GameSetup& setup);
[[nodiscard]] Text label_of(RuleSet rules);
[[nodiscard]] Text label_of(Difficulty difficulty);
/// "8", or a classic level's difficulty.
[[nodiscard]] Text label_of(const Level& level);
/// `names` may be empty.
[[nodiscard]] Text label_of(Result result, const std::array<std::string, max_players>& names);
/// The name, or else "Player 1".
[[nodiscard]] Text player_label(const std::string& name, int player);
/// "x3", or a dash where there is no chain.
[[nodiscard]] Text chain_label(int chain);
/// With its thousands set off.
[[nodiscard]] Text figure_label(int figure);
/// The time of play at that frame: the countdown does not count.
[[nodiscard]] Text play_time_label(const GameSetup& setup, Frame frame);

}  // namespace panelfall
