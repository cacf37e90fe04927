#pragma once

#include "engine/formats/json.hpp"
#include "engine/play/replay.hpp"

// Replay files. The readers take ours and Panel Attack's, and throw FileError.

namespace panelfall {

inline constexpr int replay_format_version = 1;

/// Whether the document is meant as a replay, valid or not.
bool is_replay(const Json& json);
Replay read_replay(const Json& json);
Replay parse_replay(std::string_view text);
Replay load_replay(const std::filesystem::path& file);

/// Plays the inputs, and writes them in our format with the result and the checksums.
std::string replay_text(const Replay& replay);
void save_replay(const std::filesystem::path& file, const Replay& replay);

/// A replay played to its end.
struct Verdict {
    Game game;
    /// Where and how it first departs from what was recorded. Empty if it does not, or nothing was.
    std::string departure;
};

Verdict verify(const Replay& replay);

}  // namespace panelfall
