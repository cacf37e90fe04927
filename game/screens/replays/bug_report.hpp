#pragma once

#include <string>

#include "engine/play/replay.hpp"

namespace panelfall {

/// A file that `panelfall-cli` can check.
struct BugReport {
    std::string text;
    bool is_scenario = false;
};

/// The player's last board at rest before anything that has happened by `frame`, with the swaps
/// since, as a scenario of that name. If no scenario plays as the game did, the replay up to there.
[[nodiscard]] BugReport bug_report(const Replay& replay, Frame frame, int player,
                                   const std::string& name);

}  // namespace panelfall
