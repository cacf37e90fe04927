#include "engine/formats/panel_attack_replay.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/formats/input_text.hpp"
#include "engine/formats/level_json.hpp"

namespace panelfall {
namespace {

constexpr auto no_training = "training and challenge games cannot be played exactly";

/// Whether it is engine 046.
bool check_engine_version(const Json& json) {
    const std::optional<Json> version = json.find("engineVersion");
    if (!version || version->text() == "046") return true;
    if (version->text() != "047" && version->text() != "048") {
        version->fail(
            fmt::format("Panel Attack's engine {} cannot be played exactly; 046 to 048 can",
                        in_quotes(version->text())));
    }
    return false;
}

InputMethod read_input_method(const Json& json, std::string_view key) {
    const std::string method = json.text_or(key, "controller");
    if (method != "controller" && method != "touch") {
        json[key].fail("expected controller or touch, found " + in_quotes(method));
    }
    return method == "touch" ? InputMethod::Pointer : InputMethod::Keys;
}

int read_repeat_delay(const Json& json, std::string_view key) {
    return (json.integer_or(key, 2 * default_repeat_delay, 0, 2 * max_repeat_delay) + 1) / 2;
}

void add_player(Replay& replay, const PlayerSetup& player, std::string name, const Json& inputs) {
    const std::size_t index = replay.setup.players.size();
    replay.setup.players.push_back(player);
    replay.names[index] = std::move(name);
    replay.inputs[index] = inputs.parsed(
        [&](std::string_view text) { return decode_inputs(text, player.input_method); });
}

void read_format_2(const Json& json, Replay& replay) {
    GameSetup& setup = replay.setup;
    const Json mode = json["gameMode"];
    const int interaction = mode["stackInteraction"].integer(0, 3);
    if (interaction == 3) mode["stackInteraction"].fail(no_training);
    setup.seed = json["seed"].unsigned_integer();
    setup.countdown = mode["doCountdown"].boolean();
    setup.time_limit = mode.integer_or("timeLimit", 0, 1, max_time_limit);
    const Mode solo = setup.time_limit > 0 ? Mode::TimeAttack : Mode::Endless;
    setup.mode = std::array{solo, Mode::Versus, Mode::VersusSelf}[interaction];

    const std::vector<Json> players = json["players"].items();
    for (const Json& player : players) {
        if (!player.boolean_or("human", true)) player["human"].fail(no_training);
    }
    if (!takes_players(setup.mode, players.size())) {
        json["players"].fail(fmt::format("this mode is not for {} players", players.size()));
    }
    for (const Json& player : players) {
        const Json settings = player["settings"];
        Level level = read_panel_attack_level(settings["levelData"], interaction != 0);
        level.neighbours_differ = !settings["allowAdjacentColors"].boolean();
        add_player(replay, {level, read_input_method(settings, "inputMethod")},
                   player.text_or("name", ""), settings["inputs"]);
    }
}

void read_old_solo(const Json& game, Mode mode, Replay& replay) {
    replay.setup.mode = mode;
    replay.setup.time_limit = mode == Mode::TimeAttack ? time_attack_seconds : 0;
    const Level level =
        Level::classic(static_cast<Difficulty>(game["difficulty"].integer(1, 4) - 1),
                       game["speed"].integer(1, max_speed), mode == Mode::Endless);
    add_player(
        replay,
        {level, read_input_method(game, "inputMethod"), read_repeat_delay(game, "cur_wait_time")},
        "", game["in_buf"]);
}

void read_old_versus(const Json& game, Replay& replay) {
    const bool two_players = game.has("P2_char");
    replay.setup.mode = two_players ? Mode::Versus : Mode::VersusSelf;
    const auto read_player = [&](const std::string& prefix, std::string_view inputs) {
        // A player's own key wins over the one that versus-self shares with solo games.
        const auto own = [&](const std::string& key) {
            return game.has(prefix + key) ? prefix + key : key;
        };
        add_player(replay,
                   {Level::modern(game[prefix + "level"].integer(1, max_modern_level)),
                    read_input_method(game, own("inputMethod")),
                    read_repeat_delay(game, own("cur_wait_time"))},
                   game.text_or(prefix + "name", ""), game[inputs]);
    };
    read_player("P1_", "in_buf");
    if (two_players) read_player("P2_", "I");
}

void read_old_format(const Json& json, Replay& replay) {
    std::vector<std::string> kinds;
    for (const char* kind : {"endless", "time", "vs"}) {
        if (json.has(kind)) kinds.emplace_back(kind);
    }
    if (kinds.size() != 1) json.fail(R"(expected one game, under "endless", "time" or "vs")");
    const Json game = json[kinds[0]];
    replay.setup.seed = game["seed"].unsigned_integer();
    replay.setup.countdown = game.boolean_or("do_countdown", false);
    if (kinds[0] == "vs") return read_old_versus(game, replay);
    read_old_solo(game, kinds[0] == "time" ? Mode::TimeAttack : Mode::Endless, replay);
}

}  // namespace

bool is_panel_attack_replay(const Json& json) {
    const auto holds_game = [&](const char* key) { return json.has(key) && json[key].is_object(); };
    return json.has("replayVersion") || json.has("engineVersion") || holds_game("endless") ||
           holds_game("time") || holds_game("vs");
}

Replay read_panel_attack_replay(const Json& json) {
    const std::optional<Json> version = json.find("replayVersion");
    if (version && version->integer(0, INT32_MAX) != 2) {
        version->fail(fmt::format("Panel Attack's replay format {} cannot be played exactly; 2 can",
                                  version->raw().dump()));
    }
    Replay replay;
    replay.setup.rules = RuleSet::Arcade;
    replay.setup.cursor_starts_locked = check_engine_version(json);
    replay.setup.players.clear();
    version ? read_format_2(json, replay) : read_old_format(json, replay);

    // The date is only for show, so a replay without a usable one still plays.
    const std::optional<Json> date = json.find("timestamp");
    if (date && date->raw().is_number_unsigned() && date->unsigned_integer() <= UINT32_MAX) {
        replay.played_at = static_cast<std::int64_t>(date->unsigned_integer());
    }
    return replay;
}

}  // namespace panelfall
