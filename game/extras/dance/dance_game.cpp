#include "game/extras/dance/dance_game.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace panelfall {
namespace {

int combo_length(int round, int combos_before) {
    constexpr int shortest = 3;
    constexpr int longest = 7;
    return std::min(shortest + (round - 1) + combos_before / 2, longest);
}

/// Each round has less time than the last, but never less than half of the first's.
Seconds combo_time(int round, int length) {
    const double share = 0.5 + 0.5 * std::pow(0.85, round - 1);
    return Seconds{(1.6 + 0.8 * length) * share};
}

}  // namespace

DanceGame::DanceGame(std::uint64_t seed, int best_score)
    : random_(seed),
      phases_(Phase::Entering, {{Phase::Entering, Phase::Hit},
                                {Phase::Entering, Phase::Missed},
                                {Phase::Hit, Phase::Entering},
                                {Phase::Hit, Phase::Over},
                                {Phase::Missed, Phase::Entering},
                                {Phase::Missed, Phase::Over},
                                {Phase::Over, Phase::Entering}}),
      best_score_(best_score) {
    deal_combo();
}

void DanceGame::advance(Seconds elapsed) {
    if (paused_) return;
    now_ += elapsed;
    phases_.advance(elapsed);
    stumble_.advance(elapsed);
    if (phases_.is(Phase::Entering)) {
        if (!time_bar_.advance(elapsed)) return;
        results_.push_back(0);
        phases_.enter(Phase::Missed);
    } else if (!phases_.is(Phase::Over) && time_in_phase() >= verdict_time) {
        leave_verdict();
    }
}

DanceGame::Step DanceGame::step(Arrow arrow) {
    if (paused_ || !phases_.is(Phase::Entering)) return Step::Ignored;
    last_step_ = now_;
    const ComboResult result = matcher_.input(arrow, now_);
    if (result == ComboResult::Broken || result == ComboResult::Ignored) {
        matcher_.reset();
        stumble_ = Timer(Seconds{0.6});
        return Step::Wrong;
    }
    stumble_ = Timer();
    if (result == ComboResult::Progress) return Step::Right;

    const double bonus = bonus_per_arrow * arrows_done() * time_bar_.fraction_left();
    results_.push_back(points_per_arrow * arrows_done() + static_cast<int>(std::lround(bonus)));
    phases_.enter(Phase::Hit);
    return Step::Last;
}

void DanceGame::next_round() {
    if (!phases_.is(Phase::Over)) return;
    ++round_;
    results_.clear();
    is_new_best_ = false;
    phases_.enter(Phase::Entering);
    deal_combo();
}

int DanceGame::hits() const {
    return static_cast<int>(std::ranges::count_if(results_, [](int points) { return points > 0; }));
}

int DanceGame::score() const {
    return std::accumulate(results_.begin(), results_.end(), 0);
}

void DanceGame::deal_combo() {
    const int length = combo_length(round_, static_cast<int>(results_.size()));
    std::vector<Arrow> arrows(length);
    for (Arrow& arrow : arrows) arrow = static_cast<Arrow>(random_.draw(4) - 1);
    matcher_ = ComboMatcher<Arrow>(std::move(arrows), longest_hesitation);
    time_bar_ = Timer(combo_time(round_, length));
    stumble_ = Timer();
}

void DanceGame::leave_verdict() {
    if (results_.size() < combos_per_round) {
        phases_.enter(Phase::Entering);
        deal_combo();
        return;
    }
    is_new_best_ = score() > best_score_;
    best_score_ = std::max(best_score_, score());
    phases_.enter(Phase::Over);
}

}  // namespace panelfall
