#pragma once

#include "game/screens/play/play_plan.hpp"
#include "game/view/canvas.hpp"

// The ten strengths of the CPU, as the game presents them. Each is named after a harder stone.

namespace panelfall {

[[nodiscard]] Text opponent_name(int strength);
[[nodiscard]] Text opponent_description(int strength);
/// A stone with a face, which has more corners and a harder stare the stronger it is.
void draw_opponent(Canvas& canvas, int strength, Point centre, float radius, double seconds = 0);

[[nodiscard]] Contender cpu_contender(int strength, Language language);
/// Seats the CPU as `--cpu` asks: one strength takes the last seat, and two take both. A game
/// that it plays alone earns no record or progress. Throws FileError.
void seat_cpu(PlayPlan& plan, std::string_view strengths, Language language);

}  // namespace panelfall
