#pragma once

#include <map>

#include "engine/play/replay.hpp"
#include "game/store/store.hpp"

// The high-score tables, kept in records.json.

namespace panelfall {

inline constexpr int table_length = 10;

struct Record {
    int score = 0;
    int chain = 0;
    Frame frames_played = 0;  ///< without the countdown
    std::string name;
    std::int64_t played_at = 0;
    /// The name of its file in the replay folder.
    std::string replay;

    bool operator==(const Record&) const = default;
};

/// By names such as "endless/cascade/5". Each has its best score first.
using RecordTables = std::map<std::string, std::vector<Record>>;

/// The table of a solo game's mode, rule set and level. A classic level's speeds share one.
[[nodiscard]] std::string record_table_of(const GameSetup& setup);
/// The table of a daily game, whose seed is its date.
[[nodiscard]] std::string daily_table_of(const GameSetup& setup);
[[nodiscard]] Text record_table_label(const std::string& table);

[[nodiscard]] Record record_of(const Replay& replay, const Game& end,
                               const std::filesystem::path& file);

[[nodiscard]] RecordTables load_records(Store& store);
/// 0 for an empty table.
[[nodiscard]] int best_score(Store& store, const std::string& table);
/// Returns its place from 1, or 0 if it has none. Of equal scores the earlier stays ahead.
int enter_record(Store& store, const std::string& table, const Record& record);

/// Its replay. Throws FileError unless that plays to the record's score.
[[nodiscard]] Replay backing_replay(const Record& record,
                                    const std::filesystem::path& replay_folder);

}  // namespace panelfall
