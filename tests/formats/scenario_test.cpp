#include "engine/formats/errors.hpp"
#include "engine/formats/scenario_file.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

Scenario one_case(const std::string& lines) {
    return parse_scenarios("[[case]]\nname = 'x'\n" + lines).at(0);
}

}  // namespace

TEST_CASE("a swap without a frame waits until the board is at rest") {
    const Scenario scenario = one_case(R"(
        board = "...2.. 221131"
        swaps = [{ row = 1, column = 5 }, { row = 1, column = 3 }]
        events = ["7 MatchStarted size=3", "MatchCompleted size=3", " 101  MatchStarted size = 3", "MatchCompleted size=3"]
        final = "3")");
    const ScenarioOutcome outcome = play_scenario(scenario);
    CHECK(outcome.events.at(2).text() == "101 MatchStarted size=3");
    CHECK(outcome.passes(scenario));
}

TEST_CASE("swaps are made on their frames in whatever order they are listed") {
    const ScenarioOutcome outcome = play_scenario(one_case(R"(
        board = "123..."
        swaps = [{ frame = 50, row = 1, column = 2 }, { frame = 2, row = 1, column = 1 }, { frame = 9, row = 5, column = 1 }])"));
    CHECK(outcome.final_board == "231...\n");
    CHECK(outcome.refused_swaps == std::vector<ScenarioSwap>{{9, {Row{5}, Column{1}}}});
}

TEST_CASE("a case fails on a missing, extra, late or different event, or another board") {
    const std::string expectation =
        GENERATE("events = []", R"(events = ["MatchStarted size=3"])", R"(final = "1")",
                 R"(events = ["1 MatchStarted size=3", "MatchCompleted size=3"])",
                 R"(events = ["MatchStarted size=4", "MatchCompleted size=3"])");
    const Scenario scenario = one_case("board = '111'\n" + expectation);
    CHECK_FALSE(play_scenario(scenario).passes(scenario));
}

TEST_CASE("a bad case is refused with its line") {
    CHECK_THROWS_WITH(one_case("board = '1..... .1....'"),
                      "line 3: board: row 2, column 1: this block is over an empty cell");
    CHECK_THROWS_WITH(one_case("board = '[]" + std::string(72, '9') + "'"),
                      ContainsSubstring("13 rows"));
    CHECK_THROWS_WITH(one_case("board = '1'\nevent = []"),
                      ContainsSubstring(R"(line 4: unknown key "event")"));
    CHECK_THROWS_WITH(one_case("board = '1'\nrules = 'modern'"),
                      ContainsSubstring("one of cascade, arcade"));
    CHECK_THROWS_WITH(one_case("board = '1'\nevents = ['Match size=3']"),
                      ContainsSubstring("expected an event"));
    CHECK_THROWS_WITH(one_case("board = '1'\nswaps = [{ row = 1, column = 6 }]"),
                      ContainsSubstring("column: expected"));
    CHECK_THROWS_WITH(
        one_case("board = '1'\nswaps = [{ frame = 9999999999, row = 1, column = 1 }]"),
        ContainsSubstring("frame: expected"));
    CHECK_THROWS_WITH(one_case("board = '1"), ContainsSubstring("line 3: not valid TOML"));
    CHECK_THROWS_WITH(one_case(""), R"(line 1: "board" is missing)");
    CHECK_THROWS_WITH(parse_scenarios("# nothing"), "the file has no [[case]]");
    std::string deep_key;
    for (int i = 0; i < 100'000; ++i) deep_key += "a.";
    CHECK_THROWS_AS(parse_scenarios(deep_key + "a = 1"), FileError);
}

TEST_CASE("updating rewrites what fails, and keeps every comment") {
    const std::string before = R"(# größer
[[case]]
board = "111..2"  # on the floor
events = [  # all of them
  "0 MatchStarted size=3", # at once
  "9 MatchCompleted size=3", # too soon
]
final = "1" # wrong

[[case]]
name = "größer"
board = "222" # new

[[case]]
board = "333"
events = ["MatchStarted size=9"])";
    const std::string after = R"(# größer
[[case]]
board = "111..2"  # on the floor
events = [
  # all of them
  # too soon
  "0 MatchStarted size=3", # at once
  "77 MatchCompleted size=3",
]
final = """
.....2
""" # wrong

[[case]]
name = "größer"
board = "222" # new
events = [
  "0 MatchStarted size=3",
  "77 MatchCompleted size=3",
]
final = """
"""

[[case]]
board = "333"
events = [
  "MatchStarted size=3",
  "MatchCompleted size=3",
])";
    CHECK(update_scenarios(before) == after);
    CHECK(update_scenarios(after) == after);

    const auto for_windows = [](const std::string& text) {
        std::string crlf;
        for (const char character : text)
            crlf += character == '\n' ? "\r\n" : std::string(1, character);
        return crlf;
    };
    CHECK(update_scenarios(for_windows(before)) == for_windows(after));
}

TEST_CASE("a scenario that is written out reads back and passes") {
    const Scenario written{
        .name = "a \"name\"\n# with [everything] in it, ö",
        .rules = RuleSet::Arcade,
        .level = Level::classic(Difficulty::Hard, 9, true),
        .board = "..[]..\n221131\n",
        .swaps = {{2, {Row{1}, Column{5}}}, {std::nullopt, {Row{1}, Column{1}}}}};
    const Scenario read = parse_scenarios(scenario_text(written)).at(0);
    CHECK(read.name == written.name);
    CHECK(read.level == written.level);
    CHECK(read.swaps == written.swaps);
    CHECK(read.events->size() == 2);
    CHECK(play_scenario(read).passes(read));
}

}  // namespace panelfall
