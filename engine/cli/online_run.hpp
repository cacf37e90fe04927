#pragma once

#include "engine/cli/batch.hpp"
#include "engine/net/enet_link.hpp"
#include "engine/net/online_match.hpp"

namespace panelfall {

struct OnlineRun {
    /// Where to join, or empty to host.
    std::string address;
    HostOptions hosting;
    LobbyChoices choices;
    bool takes_suggested_level = false;
    /// Where to save both states after a mismatch.
    std::string mismatch_file;
};

/// Plays one side of one game in real time, and returns what was confirmed of it. A game that
/// breaks off, also by SIGINT or SIGTERM, adds an error to `output`. Throws FileError if none
/// starts.
Replay play_online(const OnlineRun& run, const OnlineMatch::InputSource& source, Output& output);

}  // namespace panelfall
