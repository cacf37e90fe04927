#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/cli/command.hpp"
#include "engine/play/replay.hpp"

// What `replay`, `run` and `duel` print about a game.

namespace panelfall {

struct ReportOptions {
    bool json = false;
    bool events = false;
    bool trace = false;
    /// Frames after which to show the board.
    std::vector<Frame> board_frames;

    /// Declares `--json`, `--events`, `--trace` and `--board`.
    void add_to(CLI::App& command);
};

/// Plays a replay, checks it against what it recorded, if anything, and prints what the options
/// ask for. `label` names the game, and is `file` in JSON.
void report_replay(const Replay& replay, const std::string& label, const ReportOptions& options,
                   Output& output);

/// The object that `--json` prints.
nlohmann::ordered_json result_json(const Game& game, const std::string& label);
/// "p1 wins after 1:23 (4980 frames); scores 2543 and 2381; best chains x5 and x2".
std::string result_sentence(const Game& game);

}  // namespace panelfall
