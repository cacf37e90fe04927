#pragma once

#include "engine/play/game.hpp"
#include "engine/play/signals.hpp"

namespace panelfall {

/// A Game that publishes what happens in it.
class Session : public Signals {
public:
    explicit Session(GameSetup setup);

    Signal<void(Result)> game_over;

    [[nodiscard]] const GameSetup& setup() const { return setup_; }
    [[nodiscard]] const Game& game() const { return game_; }

    /// Plays one frame, and then publishes its events. Does nothing once the game is over.
    void step(Inputs inputs);
    /// Goes on from another state of the same game, as after seeking. Publishes nothing.
    void restore(const Game& game) { game_ = game; }

private:
    GameSetup setup_;
    Game game_;
    EventLog events_;
};

}  // namespace panelfall
