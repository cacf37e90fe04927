#pragma once

#include <deque>

#include "game/toolbox/timer.hpp"
#include "game/view/canvas.hpp"
#include "game/view/theme.hpp"

namespace panelfall {

/// Messages that slide in at the top of the window, stay long enough to be read, and go.
class Toasts {
public:
    struct Toast {
        Text message;
        bool is_problem = false;
        Timer stay;
    };

    /// A message that is already there is not added again.
    void add(const Text& message, bool is_problem);
    void advance(Seconds elapsed);
    void draw(Canvas& canvas, const Theme& theme) const;

    /// Those on show, then those that wait their turn.
    [[nodiscard]] const std::deque<Toast>& all() const { return toasts_; }

private:
    std::deque<Toast> toasts_;
};

}  // namespace panelfall
