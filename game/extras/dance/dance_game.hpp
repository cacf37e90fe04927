#pragma once

#include <cstdint>
#include <vector>

#include "engine/rules/seeded_random.hpp"
#include "game/toolbox/combo_matcher.hpp"
#include "game/toolbox/state_machine.hpp"
#include "game/toolbox/timer.hpp"

namespace panelfall {

enum class Arrow : std::uint8_t { Left, Down, Up, Right };

/// The rules of Dance Combo: enter each row of arrows before its time runs out.
class DanceGame {
public:
    enum class Phase : std::uint8_t { Entering, Hit, Missed, Over };
    enum class Step : std::uint8_t { Ignored, Right, Last, Wrong };

    static constexpr int combos_per_round = 10;
    static constexpr int points_per_arrow = 10;
    /// For a combo entered in no time at all.
    static constexpr int bonus_per_arrow = 10;
    static constexpr Seconds longest_hesitation{1.5};
    /// How long a hit or a miss shows before the next combo.
    static constexpr Seconds verdict_time{1.0};

    explicit DanceGame(std::uint64_t seed, int best_score = 0);

    void advance(Seconds elapsed);
    Step step(Arrow arrow);
    /// Does nothing before the round is over.
    void next_round();
    /// Stops every clock, and steps do nothing.
    void set_paused(bool paused) { paused_ = paused; }

    [[nodiscard]] Phase phase() const { return phases_.phase(); }
    [[nodiscard]] Seconds time_in_phase() const { return phases_.time_in_phase(); }
    [[nodiscard]] bool is_paused() const { return paused_; }

    [[nodiscard]] const std::vector<Arrow>& arrows() const { return matcher_.sequence(); }
    [[nodiscard]] int arrows_done() const { return static_cast<int>(matcher_.position()); }
    [[nodiscard]] const Timer& time_bar() const { return time_bar_; }
    /// Runs for a moment after a wrong step, while the row shakes.
    [[nodiscard]] const Timer& stumble() const { return stumble_; }
    [[nodiscard]] Seconds time_since_step() const { return now_ - last_step_; }

    /// From 1.
    [[nodiscard]] int round() const { return round_; }
    /// The points of each of this round's combos so far; 0 for a missed one.
    [[nodiscard]] const std::vector<int>& results() const { return results_; }
    [[nodiscard]] int hits() const;
    /// More than half of the round's combos were in time.
    [[nodiscard]] bool is_won() const { return 2 * hits() > combos_per_round; }
    /// This round's.
    [[nodiscard]] int score() const;
    /// Of any finished round.
    [[nodiscard]] int best_score() const { return best_score_; }
    [[nodiscard]] bool is_new_best() const { return is_new_best_; }

private:
    void deal_combo();
    void leave_verdict();

    SeededRandom random_;
    StateMachine<Phase> phases_;
    ComboMatcher<Arrow> matcher_{{Arrow::Left}};
    Timer time_bar_;
    Timer stumble_;
    Seconds now_{};
    Seconds last_step_{};
    std::vector<int> results_;
    int round_ = 1;
    int best_score_;
    bool is_new_best_ = false;
    bool paused_ = false;
};

}  // namespace panelfall
