#pragma once

#include <algorithm>
#include <bit>

#include "engine/rules/input.hpp"

namespace panelfall {

inline constexpr Frame frames_per_minute = 60 * frames_per_second;

struct HandSpeed {
    /// No sixty seconds hold more presses than this.
    int presses_per_minute = 0;
    /// How many presses a rest saves up for a quick run.
    int burst = 0;
    /// The least time from one press to the next, even in a run. At least 2, to let go between.
    Frame press_gap = 0;
    /// Whether it holds a direction down to cross the board, rather than tapping.
    bool holds_to_travel = false;
};

/// Knows when the next key may be pressed.
class Hand {
public:
    explicit Hand(const HandSpeed& speed) : speed_(speed), since_press_(speed.press_gap) {}

    [[nodiscard]] const HandSpeed& speed() const { return speed_; }
    /// In hundredths of a press.
    [[nodiscard]] int saved_presses() const { return energy_ * 100 / press_energy; }
    [[nodiscard]] Frame frames_until_ready() const {
        const int lacking = std::max(press_energy - energy_, 0);
        return std::max(speed_.press_gap - since_press_, (lacking + refill() - 1) / refill());
    }

    /// Notes one frame's keys.
    void play(Input input) {
        if ((input.code & ~held_.code) != 0) {
            energy_ -= press_energy;
            since_press_ = 0;
        }
        pass(1);
        held_ = input;
    }
    /// Notes frames with no key down.
    void rest(Frame frames) {
        pass(frames);
        held_ = {};
    }

private:
    static constexpr int press_energy = frames_per_minute;

    /// A minute's refill and one full burst add up to the limit.
    [[nodiscard]] int refill() const { return speed_.presses_per_minute - speed_.burst; }
    void pass(Frame frames) {
        energy_ = std::min(energy_ + frames * refill(), speed_.burst * press_energy);
        since_press_ += frames;
    }

    HandSpeed speed_;
    int energy_ = 0;
    Frame since_press_;
    Input held_;
};

}  // namespace panelfall
