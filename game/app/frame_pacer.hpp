#pragma once

#include "game/toolbox/seconds.hpp"

namespace panelfall {

/// Turns real time into 60 Hz steps, however often frames are drawn.
class FramePacer {
public:
    /// How many steps to take now. After a stall it is a few, and the rest of the time is dropped.
    [[nodiscard]] int steps_due(Seconds now);
    /// How long to sleep when none is due.
    [[nodiscard]] Seconds until_next_step(Seconds now) const { return next_step_ - now; }

private:
    Seconds next_step_{};
};

}  // namespace panelfall
