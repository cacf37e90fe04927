#pragma once

#include "engine/play/game.hpp"
#include "game/view/canvas.hpp"
#include "game/view/theme.hpp"

// Garbage that is not on a board: it gathers in its sender's tray, flies, and waits over a well.

namespace panelfall {

/// What a stack has earned and not yet sent, with the chain slabs that still grow.
[[nodiscard]] std::vector<Piece> pieces_gathered(const Stack& stack);

void draw_tray(Canvas& canvas, const Theme& theme, Rect area, std::span<const Piece> pieces,
               const Text& label = {"ATTACK", "ANGRIFF"});

/// A player's incoming queue along `strip`, and the pieces that fly there from `sender`.
void draw_threats(Canvas& canvas, const Theme& theme, const Game& game, int player, Rect strip,
                  Point sender);

/// A light on an arc, with a tail, at a `time` from 0 to 1. Returns where its head is.
Point draw_comet(Canvas& canvas, Point from, Point to, float time, float radius, Color color);

}  // namespace panelfall
