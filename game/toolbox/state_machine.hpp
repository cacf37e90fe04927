#pragma once

#include <algorithm>
#include <initializer_list>
#include <stdexcept>
#include <vector>

#include "game/toolbox/seconds.hpp"

namespace panelfall {

/// The phase that something is in, named by an enum; how long it has been; and where it may go.
template <class Phase>
class StateMachine {
public:
    struct Transition {
        Phase from;
        Phase to;
        bool operator==(const Transition&) const = default;
    };

    StateMachine(Phase first, std::initializer_list<Transition> allowed)
        : allowed_(allowed), phase_(first) {}

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] bool is(Phase phase) const { return phase_ == phase; }
    [[nodiscard]] Seconds time_in_phase() const { return time_in_phase_; }

    [[nodiscard]] bool can_enter(Phase next) const {
        return std::ranges::find(allowed_, Transition{phase_, next}) != allowed_.end();
    }

    /// Throws std::logic_error, and stays where it is, if the transition is not allowed.
    void enter(Phase next) {
        if (!can_enter(next)) throw std::logic_error("StateMachine: transition not allowed");
        phase_ = next;
        time_in_phase_ = Seconds::zero();
    }

    void advance(Seconds elapsed) { time_in_phase_ += elapsed; }

private:
    std::vector<Transition> allowed_;
    Phase phase_;
    Seconds time_in_phase_{};
};

}  // namespace panelfall
