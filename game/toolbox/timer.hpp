#pragma once

#include "game/toolbox/seconds.hpp"

namespace panelfall {

/// A count-down. It stands still unless it is advanced, which is all that pausing needs.
class Timer {
public:
    /// Already finished.
    constexpr Timer() = default;
    constexpr explicit Timer(Seconds duration) : duration_(duration), left_(duration) {}

    /// Returns true on the one call that finishes it.
    constexpr bool advance(Seconds elapsed) {
        if (is_finished()) return false;
        left_ -= elapsed;
        // Sixty steps of 1/60 s must make a second, however they were rounded.
        constexpr Seconds rounding{1e-9};
        if (left_ < rounding) left_ = Seconds::zero();
        return is_finished();
    }

    constexpr void restart() { left_ = duration_; }

    [[nodiscard]] constexpr bool is_finished() const { return left_ <= Seconds::zero(); }
    [[nodiscard]] constexpr Seconds duration() const { return duration_; }
    [[nodiscard]] constexpr Seconds left() const { return left_; }
    /// From 1 at the start to 0 at the end.
    [[nodiscard]] constexpr double fraction_left() const {
        return is_finished() ? 0 : left_ / duration_;
    }

private:
    Seconds duration_{};
    Seconds left_{};
};

}  // namespace panelfall
