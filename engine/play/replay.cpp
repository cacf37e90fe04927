#include "engine/play/replay.hpp"

namespace panelfall {

void Replay::truncate(Frame frame) {
    for (auto& player : inputs) player.resize(std::min<std::size_t>(player.size(), frame));
    recorded.reset();
}

void Replay::play(Game& game, Frame frame) const {
    const Frame end = std::min(frame, frames());
    const Input* const first = inputs[0].data();
    const Input* const last = inputs[setup.players.size() - 1].data();
    for (Frame now = game.frame(); now < end && !game.is_over(); ++now) {
        game.step(setup, {first[now], last[now]});
    }
}

Game Replay::play() const {
    Game game(setup);
    play(game);
    return game;
}

}  // namespace panelfall
