#include "game/app/frame_pacer.hpp"

namespace panelfall {

int FramePacer::steps_due(Seconds now) {
    // Enough to keep true time down to ten frames a second.
    constexpr int most_steps = 6;
    if (now - next_step_ >= most_steps * frame_time)
        next_step_ = now - (most_steps - 1) * frame_time;
    // A first step may come a little early and a second must be overdue, so that the jitter of a
    // 60 Hz display does not make frames of none and two.
    constexpr Seconds jitter{0.002};
    int steps = 0;
    while (next_step_ <= now + (steps == 0 ? jitter : -jitter)) {
        next_step_ += frame_time;
        ++steps;
    }
    return steps;
}

}  // namespace panelfall
