#include "engine/formats/replay_file.hpp"

#include "engine/formats/attack_file.hpp"
#include "engine/play/random_player.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

std::string with(std::string text, std::string_view old, std::string_view replacement) {
    REQUIRE(text.find(old) != std::string::npos);
    return text.replace(text.find(old), old.size(), replacement);
}

constexpr auto format_2_replay = R"({"replayVersion": 2, "engineVersion": "048", "seed": 7,
    "gameMode": {"stackInteraction": 2, "doCountdown": true},
    "players": [{"name": "A", "human": true, "settings": {
        "inputs": "A200Q1A50", "inputMethod": "controller", "allowAdjacentColors": false,
        "levelData": {"startingSpeed": 29, "speedIncreaseMode": 1, "colors": 5, "maxHealth": 21,
            "shockFrequency": 33, "shockCap": 6,
            "frameConstants": {"HOVER": 4, "GARBAGE_HOVER": 10, "FLASH": 32, "FACE": 12, "POP": 7},
            "stop": {"formula": 1, "comboConstant": 12, "chainConstant": 60, "dangerConstant": 104,
                     "coefficient": 6, "dangerCoefficient": 6}}}}]})";

}  // namespace

TEST_CASE("a replay stands alone, with its attacks, its stage and its names") {
    GameSetup setup = GameSetup::of(GENERATE(Mode::Training, Mode::StageClear), UINT64_MAX);
    setup.cursor_starts_locked = true;
    setup.players[0].repeat_delay = 6;
    if (setup.mode == Mode::Training) {
        setup.attacks = parse_attacks(R"({"name": "x", "delayBeforeRepeat": 50, "attackPatterns": [
            {"startTime": 5, "width": 2, "height": 3, "metal": true}, {"chain": [1, 90], "chainEndTime": 300}]})");
    } else {
        setup.stage = 3;
        setup.stage_rows = 9;
    }
    Replay replay = random_replay(setup, 2000);
    replay.names[0] = "Zoë \"の\"\n";
    replay.played_at = 1'800'000'000;
    Replay loaded = parse_replay(replay_text(replay));
    CHECK(verify(loaded).departure.empty());
    loaded.recorded.reset();
    CHECK(loaded == replay);
}

TEST_CASE("a game that was left before its first frame is saved too") {
    CHECK(verify(parse_replay(replay_text(Replay()))).departure.empty());
}

TEST_CASE("a replay that plays differently names where it first goes astray") {
    Replay replay = parse_replay(replay_text(random_replay(GameSetup::of(Mode::Endless, 2), 2000)));
    std::fill_n(&replay.inputs[0][700], 200, Input{key::swap});
    CHECK_THAT(verify(replay).departure,
               ContainsSubstring("goes astray between frames 600 and 899"));
}

TEST_CASE("a damaged replay of ours is refused with the place") {
    const std::string text = replay_text(random_replay(GameSetup::of(Mode::Endless, 2), 400));
    CHECK_THROWS_WITH(parse_replay(with(text, R"("version": 1)", R"("version": 2)")),
                      ContainsSubstring("version: version 2 is from a newer release"));
    CHECK_THROWS_WITH(parse_replay(with(text, R"("colours": 5)", R"("colours": 2)")),
                      "players[0].level.colours: expected a whole number from 4 to 7, found 2");
    CHECK_THROWS_WITH(parse_replay(with(text, "endless", "versus")),
                      "players: versus is not for 1 players");
    CHECK_THROWS_WITH(parse_replay("[]"), ContainsSubstring("not a replay"));
    for (std::size_t length = 0; length + 2 < text.size(); length += 7) {
        CHECK_THROWS_AS(parse_replay(text.substr(0, length)), FileError);
    }
}

TEST_CASE("Panel Attack's two formats describe the same game") {
    const Replay newer = parse_replay(format_2_replay);
    const Replay older =
        parse_replay(R"({"engineVersion": "047", "vs": {"seed": 7, "do_countdown": true,
        "P1_level": 8, "P1_name": "A", "in_buf": "A200Q1A50", "I": ""}})");
    CHECK(newer == older);
    CHECK(newer.setup == GameSetup::of(Mode::VersusSelf, 7, Level::modern(8), RuleSet::Arcade));
    CHECK(newer.frames() == 251);
}

TEST_CASE("an old Panel Attack replay brings its engine's cursor and its repeat delay") {
    const Replay replay = parse_replay(
        R"({"time": {"seed": 1, "do_countdown": false, "speed": 3, "difficulty": 2, "cur_wait_time": 9, "in_buf": "A1"}})");
    CHECK(replay.setup.cursor_starts_locked);
    CHECK_FALSE(replay.setup.countdown);
    CHECK(replay.setup.time_limit == 120);
    CHECK(replay.setup.players[0] ==
          PlayerSetup{Level::classic(Difficulty::Normal, 3, false), InputMethod::Keys, 5});
}

TEST_CASE("a Panel Attack game that would not play exactly is refused, with the reason") {
    const auto refusal = [](std::string_view old, std::string_view replacement) {
        try {
            parse_replay(with(format_2_replay, old, replacement));
        } catch (const FileError& error) {
            return std::string(error.what());
        }
        return std::string("played");
    };
    CHECK_THAT(refusal("048", "049"),
               ContainsSubstring(R"(engine "049" cannot be played exactly)"));
    CHECK_THAT(refusal(R"(Version": 2)", R"(Version": 3)"), ContainsSubstring("replay format 3"));
    CHECK_THAT(refusal(R"(Interaction": 2)", R"(Interaction": 3)"), ContainsSubstring("training"));
    CHECK_THAT(refusal(R"("human": true)", R"("human": false)"), ContainsSubstring("challenge"));
    CHECK_THAT(refusal(R"("POP": 7)", R"("POP": 0)"), ContainsSubstring("frameConstants.POP"));
    CHECK_THAT(refusal(R"("GARBAGE_HOVER": 10,)", ""), ContainsSubstring("GARBAGE_HOVER"));
    CHECK_THAT(refusal("controller", "pen"), ContainsSubstring("inputMethod"));
}

TEST_CASE("an attack file that makes no sense is refused") {
    const auto parse = [](const std::string& attacks) {
        parse_attacks(R"({"attackPatterns": [)" + attacks + "]}");
    };
    CHECK_THROWS_WITH(parse(R"({"startTime": 1, "width": 7})"),
                      ContainsSubstring("attackPatterns[0].width"));
    CHECK_THROWS_WITH(parse(R"({"startTime": 0, "width": 6})"),
                      ContainsSubstring("without time passing"));
    CHECK_THROWS_WITH(parse(R"({"chain": [50], "chainEndTime": 40})"),
                      ContainsSubstring("chainEndTime"));
    std::string chains;
    for (int i = 0; i < 17; ++i) chains += R"({"chain": [5], "chainEndTime": 40},)";
    CHECK_THROWS_WITH(parse(chains), ContainsSubstring("more than 16 chains are open at frame 5"));
}

}  // namespace panelfall
