#pragma once

#include "engine/play/replay.hpp"
#include "engine/search/cpu/cpu_player.hpp"

namespace panelfall {

/// The game that CPU players of these strengths play, for at most so many frames.
inline Replay cpu_game(const GameSetup& setup, const std::vector<int>& strengths, Frame frames) {
    std::vector<CpuPlayer> players(strengths.begin(), strengths.end());
    Replay replay{setup};
    for (Game game(setup); !game.is_over() && game.frame() < frames;) {
        Inputs inputs{};
        for (int player = 0; player < game.player_count(); ++player) {
            inputs[player] = players[player].next_input(game, player);
        }
        replay.append(inputs);
        game.step(setup, inputs);
    }
    return replay;
}

}  // namespace panelfall
