#include "game/screens/replays/take_over.hpp"

#include "game/screens/cpu/opponents.hpp"

namespace panelfall {
namespace {

constexpr int stand_in_strength = 6;

/// The CPU presses keys, so a pointer's stack can only go on with what was recorded.
Contender stand_in(const Replay& replay, int player, Language language) {
    if (replay.setup.players[player].input_method == InputMethod::Pointer) {
        return {replay.names[player], {}, [inputs = replay.inputs[player]](const GameSetup&, int) {
                    return [inputs](const Game& game) {
                        return game.frame() < std::ssize(inputs) ? inputs[game.frame()] : Input{};
                    };
                }};
    }
    return cpu_contender(stand_in_strength, language);
}

}  // namespace

PlayPlan take_over_plan(const Replay& replay, Frame frame, int player, Language language) {
    Replay so_far = replay;
    so_far.truncate(frame);
    PlayPlan plan{.setup = replay.setup, .keeps_seed = true, .opening = std::move(so_far.inputs)};
    if (replay.setup.players.size() == 2)
        plan.players[1 - player] = stand_in(replay, 1 - player, language);
    return plan;
}

}  // namespace panelfall
