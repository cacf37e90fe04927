#pragma once

#include <functional>

#include "engine/play/replay.hpp"
#include "game/screens/play/results.hpp"
#include "game/store/bindings.hpp"

namespace panelfall {

class Context;

/// A player that is no person. It is asked once for each frame, before the step.
using InputSource = std::function<Input(const Game&)>;

/// A person on a seat, or else whatever `make` gives for each game.
struct Contender {
    std::string name{};
    std::optional<Seat> seat = Seat::Solo;
    std::function<InputSource(const GameSetup&, int player)> make{};
};

/// How a game ended.
struct Ending {
    const Replay& replay;
    Result result;
    /// This game's included.
    std::array<int, max_players> wins;
    /// Whether no further round follows.
    bool is_decided;
};

/// What a PlayScreen plays.
struct PlayPlan {
    /// The screen sets each person's input method and repeat delay.
    GameSetup setup;
    std::array<Contender, max_players> players{};
    /// By default the mode's name.
    Text heading{};
    /// Whether playing again deals the same blocks.
    bool keeps_seed = false;
    int wins_needed = 1;
    std::array<int, max_players> wins{};
    /// The high-score table that the game counts for, if any.
    std::string record_table{};
    /// Picks the background. By default the level or the stage does.
    std::optional<int> scenery{};
    /// A game that is taken over: its inputs so far.
    std::array<std::vector<Input>, max_players> opening{};
    /// Called once when the game is over, to keep progress. It may change what the results offer:
    /// their first choice plays on or again.
    std::function<void(Context&, const Ending&, Results&)> on_end{};
};

}  // namespace panelfall
