#include "game/screens/records/records.hpp"

#include <boost/algorithm/string/split.hpp>
#include <nlohmann/json.hpp>

#include "engine/formats/names.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/view/board/game_words.hpp"

namespace panelfall {
namespace {

constexpr StoredFile records_file{"records", 1};

RecordTables read_tables(const nlohmann::json& file) {
    RecordTables tables;
    for (const auto& [name, entries] : file.value("tables", nlohmann::json::object_t())) {
        std::vector<Record> table;
        for (const auto& entry : entries.get_ref<const nlohmann::json::array_t&>()) {
            table.push_back({entry.at("score").get<int>(), entry.at("chain").get<int>(),
                             entry.at("frames_played").get<Frame>(),
                             entry.at("name").get<std::string>(),
                             entry.at("played_at").get<std::uint32_t>(),
                             entry.at("replay").get<std::string>()});
        }
        std::ranges::stable_sort(table, std::greater(), &Record::score);
        if (!table.empty()) tables[name] = std::move(table);
    }
    return tables;
}

nlohmann::json table_json(const std::vector<Record>& table) {
    auto entries = nlohmann::json::array();
    for (const Record& record : table) {
        entries.push_back({{"score", record.score},
                           {"chain", record.chain},
                           {"frames_played", record.frames_played},
                           {"name", record.name},
                           {"played_at", record.played_at},
                           {"replay", record.replay}});
    }
    return entries;
}

}  // namespace

std::string record_table_of(const GameSetup& setup) {
    const std::string level = name_of(setup.players.front().level);
    return fmt::format("{}/{}/{}", name_of(setup.mode), name_of(setup.rules),
                       level.substr(0, level.find(':')));
}

std::string daily_table_of(const GameSetup& setup) {
    return fmt::format("daily/{}/{:04}-{:02}-{:02}", name_of(setup.rules), setup.seed / 10'000,
                       setup.seed / 100 % 100, setup.seed % 100);
}

Text record_table_label(const std::string& table) {
    std::vector<std::string> parts;
    boost::split(parts, table, [](char character) { return character == '/'; });
    if (parts.size() != 3) return table;
    try {
        const Text rules = label_of(parse_name<RuleSet>(parts[1]));
        if (parts[0] == "daily") {
            return Text{"Daily game · {} · {}", "Spiel des Tages · {} · {}"}.with(parts[2], rules);
        }
        const Mode mode = parse_name<Mode>(parts[0]);
        return Text{"{} · Level {} · {}", "{} · Stufe {} · {}"}.with(
            label_of(mode), label_of(parse_level(parts[2], mode)), rules);
    } catch (const FileError&) {
        return table;
    }
}

Record record_of(const Replay& replay, const Game& end, const std::filesystem::path& file) {
    const Stack& stack = end.stack();
    return {
        stack.score(),   stack.tally().max_chain, std::max(0, end.frame() - stack.start_frame()),
        replay.names[0], replay.played_at,        file.filename().string()};
}

RecordTables load_records(Store& store) {
    RecordTables tables;
    store.read(records_file, [&](const nlohmann::json& file) { tables = read_tables(file); });
    return tables;
}

int best_score(Store& store, const std::string& table) {
    const std::vector<Record> records = load_records(store)[table];
    return records.empty() ? 0 : records.front().score;
}

int enter_record(Store& store, const std::string& table, const Record& record) {
    if (record.score == 0) return 0;
    int place = 0;
    const bool is_saved = store.update(records_file, [&](nlohmann::json& file) {
        std::vector<Record> records = read_tables(file)[table];
        const auto behind =
            std::ranges::upper_bound(records, record.score, std::greater(), &Record::score);
        place = 1 + static_cast<int>(behind - records.begin());
        records.insert(behind, record);
        records.resize(std::min<std::size_t>(records.size(), table_length));
        file["tables"][table] = table_json(records);
    });
    return is_saved && place <= table_length ? place : 0;
}

Replay backing_replay(const Record& record, const std::filesystem::path& replay_folder) {
    const auto file = replay_folder / std::filesystem::path(record.replay).filename();
    Replay replay = load_replay(file);
    if (const int score = replay.play().stack().score(); score != record.score) {
        throw FileError(file.string(),
                        fmt::format("plays to a score of {}, not {}", score, record.score));
    }
    return replay;
}

}  // namespace panelfall
