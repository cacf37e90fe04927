#pragma once

#include "engine/net/online_match.hpp"
#include "game/view/canvas.hpp"
#include "game/view/theme.hpp"

namespace panelfall {

/// Both players' cards, the score across games, the rules and the ping.
void draw_lobby(Canvas& canvas, const Theme& theme, const OnlineMatch& match);

[[nodiscard]] Text label_of(NetFailure failure);

}  // namespace panelfall
