#pragma once

#include "game/screens/replays/viewer_mark.hpp"

namespace panelfall {

/// The missed links of a replay, for the viewer.
[[nodiscard]] MarkSource coach_marks(const Replay& replay);

}  // namespace panelfall
