#pragma once

#include <functional>

#include "engine/play/replay.hpp"
#include "game/view/text.hpp"

namespace panelfall {

/// A moment of a replay at which the player could have done better.
struct ViewerMark {
    Frame frame = 0;
    int player = 0;
    Text label;
    /// The game from frame 0 with the better inputs, up to the end of what they show.
    std::function<Replay()> line;
};

/// Called once a frame: appends the marks that it has found, and returns whether more may come.
using MarkSource = std::function<bool(std::vector<ViewerMark>&)>;

}  // namespace panelfall
