#include "engine/formats/replay_file.hpp"

#include <charconv>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "engine/formats/attack_file.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/input_text.hpp"
#include "engine/formats/level_json.hpp"
#include "engine/formats/names.hpp"
#include "engine/formats/panel_attack_replay.hpp"
#include "engine/formats/trace.hpp"

namespace panelfall {
namespace {

constexpr std::string_view replay_format_name = "panelfall-replay";
constexpr Frame checksum_interval = 300;
constexpr std::size_t checksum_digits = 8;

RecordedOutcome play_and_record(const Replay& replay, Game& game, Frame interval) {
    RecordedOutcome outcome;
    outcome.checksum_interval = interval;
    do {
        replay.play(game, game.frame() + interval);
        outcome.checksums.push_back(checksum(game));
    } while (!game.is_over() && game.frame() < replay.frames());
    outcome.frames = game.frame();
    outcome.result = game.result();
    for (int player = 0; player < game.player_count(); ++player) {
        const Tally& tally = game.stack(player).tally();
        outcome.players.push_back({tally.score, tally.max_chain});
    }
    return outcome;
}

std::string summary_of(const RecordedOutcome& outcome) {
    std::string text = fmt::format("{} after {} frames", name_of(outcome.result), outcome.frames);
    for (const auto& player : outcome.players) {
        text += fmt::format(", score {} and chain {}", player.score, player.max_chain);
    }
    return text;
}

std::string describe_departure(const RecordedOutcome& recorded, const RecordedOutcome& played) {
    const auto [astray, unused] =
        std::mismatch(played.checksums.begin(), played.checksums.end(), recorded.checksums.begin(),
                      recorded.checksums.end());
    std::string text;
    if (astray != played.checksums.end()) {
        const auto first =
            static_cast<Frame>(astray - played.checksums.begin()) * played.checksum_interval;
        text = fmt::format("goes astray between frames {} and {}; ", first,
                           std::min(first + played.checksum_interval, played.frames) - 1);
    }
    return fmt::format("{}recorded {}; played {}", text, summary_of(recorded), summary_of(played));
}

std::vector<std::uint32_t> parse_checksums(std::string_view text) {
    std::vector<std::uint32_t> checksums;
    for (std::size_t at = text.find_first_not_of(' '); at != std::string_view::npos;
         at = text.find_first_not_of(' ', at + checksum_digits)) {
        const std::string_view digits = text.substr(at, checksum_digits);
        const char* end =
            std::from_chars(digits.begin(), digits.end(), checksums.emplace_back(), 16).ptr;
        if (end != digits.data() + checksum_digits) {
            throw FileError("expected eight hexadecimal digits, found " + in_quotes(digits));
        }
    }
    return checksums;
}

RecordedOutcome read_outcome(const Json& json) {
    RecordedOutcome outcome;
    outcome.frames = json["frames"].integer(0, max_frames);
    outcome.result = json["result"].parsed(parse_name<Result>);
    for (const Json& player : json["players"].items()) {
        outcome.players.push_back(
            {player["score"].integer(0, INT32_MAX), player["max_chain"].integer(0, INT32_MAX)});
    }
    outcome.checksum_interval = json["checksum_interval"].integer(frames_per_second, max_frames);
    outcome.checksums = json["checksums"].parsed(parse_checksums);
    return outcome;
}

void read_players(const Json& json, Replay& replay) {
    const std::vector<Json> players = json.items();
    if (!takes_players(replay.setup.mode, players.size())) {
        json.fail(
            fmt::format("{} is not for {} players", name_of(replay.setup.mode), players.size()));
    }
    replay.setup.players.clear();
    for (std::size_t i = 0; i < players.size(); ++i) {
        const Json& player = players[i];
        const InputMethod method = player["input_method"].parsed(parse_name<InputMethod>);
        replay.setup.players.push_back({read_level(player["level"]), method,
                                        player["repeat_delay"].integer(0, max_repeat_delay)});
        replay.names[i] = player.text_or("name", "");
        replay.inputs[i] = player["inputs"].parsed(
            [&](std::string_view text) { return decode_inputs(text, method); });
    }
}

Replay read_own_replay(const Json& json) {
    const int version = json["version"].integer(1, INT32_MAX);
    if (version > replay_format_version) {
        json["version"].fail(fmt::format(
            "version {} is from a newer release of Panelfall; this one reads version {}", version,
            replay_format_version));
    }
    Replay replay;
    GameSetup& setup = replay.setup;
    setup.mode = json["mode"].parsed(parse_name<Mode>);
    setup.rules = json["rules"].parsed(parse_name<RuleSet>);
    setup.seed = json["seed"].unsigned_integer();
    setup.countdown = json["countdown"].boolean();
    setup.time_limit = json.integer_or("time_limit", 0, 0, max_time_limit);
    setup.cursor_starts_locked = json.boolean_or("cursor_starts_locked", false);
    if (setup.mode == Mode::StageClear) {
        setup.stage = json["stage"]["number"].integer(0, INT32_MAX);
        setup.stage_rows = json["stage"]["rows"].integer(0, max_frames);
    }
    if (setup.mode == Mode::Training) setup.attacks = read_attacks(json["attacks"]);
    if (const std::optional<Json> date = json.find("played_at")) {
        replay.played_at = std::min<std::uint64_t>(date->unsigned_integer(), UINT32_MAX);
    }
    read_players(json["players"], replay);
    replay.recorded = read_outcome(json["outcome"]);
    if (replay.recorded->players.size() != setup.players.size()) {
        json["outcome"]["players"].fail("expected one entry for each player");
    }
    return replay;
}

nlohmann::ordered_json outcome_json(const RecordedOutcome& outcome) {
    auto players = nlohmann::ordered_json::array();
    for (const auto& player : outcome.players) {
        players.push_back({{"score", player.score}, {"max_chain", player.max_chain}});
    }
    return {{"result", name_of(outcome.result)},
            {"frames", outcome.frames},
            {"players", std::move(players)},
            {"checksum_interval", outcome.checksum_interval},
            {"checksums", fmt::format("{:08x}", fmt::join(outcome.checksums, " "))}};
}

}  // namespace

bool is_replay(const Json& json) {
    if (!json.is_object()) return false;
    const std::optional<Json> format = json.find("format");
    return (format && format->raw() == replay_format_name) || is_panel_attack_replay(json);
}

Replay read_replay(const Json& json) {
    if (!is_replay(json)) throw FileError("not a replay of Panelfall or of Panel Attack");
    return is_panel_attack_replay(json) ? read_panel_attack_replay(json) : read_own_replay(json);
}

Replay parse_replay(std::string_view text) {
    return read_replay(Json::parse(text));
}

Replay load_replay(const std::filesystem::path& file) {
    return parse_file(file, parse_replay);
}

std::string replay_text(const Replay& replay) {
    const GameSetup& setup = replay.setup;
    Game game(setup);
    const RecordedOutcome outcome = play_and_record(replay, game, checksum_interval);

    nlohmann::ordered_json json{{"format", replay_format_name}, {"version", replay_format_version},
                                {"mode", name_of(setup.mode)},  {"rules", name_of(setup.rules)},
                                {"seed", setup.seed},           {"countdown", setup.countdown}};
    if (replay.played_at > 0) json["played_at"] = replay.played_at;
    if (setup.time_limit > 0) json["time_limit"] = setup.time_limit;
    if (setup.cursor_starts_locked) json["cursor_starts_locked"] = true;
    if (setup.mode == Mode::StageClear) {
        json["stage"] = {{"number", setup.stage}, {"rows", setup.stage_rows}};
    }
    if (setup.mode == Mode::Training) {
        json["attacks"] = attacks_json(setup.attacks ? setup.attacks->pattern() : AttackPattern());
    }
    for (std::size_t i = 0; i < setup.players.size(); ++i) {
        const PlayerSetup& player = setup.players[i];
        const auto inputs = std::span(replay.inputs[i]).first(outcome.frames);
        json["players"].push_back({{"name", replay.names[i]},
                                   {"input_method", name_of(player.input_method)},
                                   {"repeat_delay", player.repeat_delay},
                                   {"level", level_json(player.level)},
                                   {"inputs", encode_inputs(inputs, player.input_method)}});
    }
    json["outcome"] = outcome_json(outcome);
    return json_text(json, 1) + '\n';
}

void save_replay(const std::filesystem::path& file, const Replay& replay) {
    write_file_atomically(file, replay_text(replay));
}

Verdict verify(const Replay& replay) {
    Verdict verdict{Game(replay.setup), ""};
    if (!replay.recorded) {
        replay.play(verdict.game);
        return verdict;
    }
    const RecordedOutcome played =
        play_and_record(replay, verdict.game, replay.recorded->checksum_interval);
    if (played != *replay.recorded)
        verdict.departure = describe_departure(*replay.recorded, played);
    return verdict;
}

}  // namespace panelfall
