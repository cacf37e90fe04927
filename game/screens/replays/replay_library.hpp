#pragma once

#include <filesystem>
#include <optional>

#include "engine/play/replay.hpp"
#include "game/view/text.hpp"

// The player's folder of replays.

namespace panelfall {

class Context;

[[nodiscard]] std::filesystem::path replay_folder(const Context& context);

/// A name in `folder` that starts with the present time, and that no other running copy picks.
[[nodiscard]] std::filesystem::path fresh_file(Context& context,
                                               const std::filesystem::path& folder,
                                               std::string_view kind, std::string_view extension);

/// Saves a game under a new name. If that fails, it tells the player and returns nothing.
std::optional<std::filesystem::path> save_played(Context& context, const Replay& replay);

struct ListedReplay {
    std::filesystem::path file;
    /// In seconds since 1970: from its name if we gave it that, and else when it was written.
    std::int64_t time = 0;
};

/// The files in and below a folder that may be replays, newest first. None is opened.
[[nodiscard]] std::vector<ListedReplay> list_replays(const std::filesystem::path& folder);

/// A time in seconds since 1970, as a local date and time.
[[nodiscard]] Text date_label(std::int64_t time);

}  // namespace panelfall
