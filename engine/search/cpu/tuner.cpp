#include "engine/search/cpu/tuner.hpp"

#include "engine/rules/seeded_random.hpp"
#include "engine/search/cpu/cpu_player.hpp"

namespace panelfall {
namespace {

constexpr int long_chain_rating = 600;
constexpr int loss_rating = -4000;
constexpr int thousand = 1000;
/// The advantage that would move each weight by a whole step, and the most that is believed.
constexpr int advantage_per_step = 32'000;
constexpr int largest_advantage = 5000;

}  // namespace

int rate_by_self_play(const Skill& skill, const GameSetup& setup, Frame frames) {
    Game game(setup);
    CpuPlayer one(skill);
    CpuPlayer two(skill);
    while (!game.is_over() && game.frame() < frames) {
        game.step({one.next_input(game, 0), two.next_input(game, 1)});
    }
    int rating = game.is_over() ? loss_rating : 0;
    for (int player = 0; player < max_players; ++player) {
        const Tally& tally = game.stack(player).tally();
        const std::int64_t cells = tally.garbage_sent;
        rating += static_cast<int>(cells * 100 * frames_per_minute / max_players / game.frame());
        if (tally.max_chain >= Rehearsal::long_chain) rating += long_chain_rating;
    }
    return rating;
}

Tuner::Tuner(const Weights& start) {
    for (std::size_t i = 0; i < values_.size(); ++i) {
        values_[i] = start.*weight_names[i].weight * thousand;
    }
}

Tuner::Trial Tuner::trial(std::uint64_t seed) const {
    SeededRandom random(seed);
    Trial trial;
    for (int& direction : trial.directions) direction = random.draw(2) == 1 ? -1 : 1;
    trial.forward = moved(trial, 1);
    trial.backward = moved(trial, -1);
    return trial;
}

void Tuner::learn(const Trial& trial, int advantage) {
    const std::int64_t believed = std::clamp(advantage, -largest_advantage, largest_advantage);
    for (std::size_t i = 0; i < values_.size(); ++i) {
        values_[i] +=
            believed * trial.directions[i] * weight_names[i].step * thousand / advantage_per_step;
    }
}

Weights Tuner::moved(const Trial& trial, int steps) const {
    Weights weights;
    for (std::size_t i = 0; i < values_.size(); ++i) {
        const std::int64_t rounded =
            (values_[i] + (values_[i] < 0 ? -1 : 1) * thousand / 2) / thousand;
        weights.*weight_names[i].weight =
            static_cast<int>(rounded) + steps * trial.directions[i] * weight_names[i].step;
    }
    return weights;
}

}  // namespace panelfall
