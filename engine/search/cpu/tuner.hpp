#pragma once

#include "engine/play/game_setup.hpp"
#include "engine/search/cpu/skill.hpp"

namespace panelfall {

/// Plays a skill against itself for `frames`, and rates that in hundredths of a cell sent a
/// minute. A long chain adds to it, and a loss takes from it.
int rate_by_self_play(const Skill& skill, const GameSetup& setup, Frame frames);

/// Climbs towards better weights by simultaneous perturbation (SPSA): each trial moves every
/// weight a step up or down at once, and is rated beside its mirror image.
class Tuner {
public:
    struct Trial {
        std::array<int, weight_names.size()> directions{};
        Weights forward;
        Weights backward;
    };

    explicit Tuner(const Weights& start);

    [[nodiscard]] Trial trial(std::uint64_t seed) const;
    /// `advantage` is the forward side's rating less the backward side's.
    void learn(const Trial& trial, int advantage);
    [[nodiscard]] Weights weights() const { return moved({}, 0); }

private:
    [[nodiscard]] Weights moved(const Trial& trial, int steps) const;

    /// In thousandths.
    std::array<std::int64_t, weight_names.size()> values_{};
};

}  // namespace panelfall
