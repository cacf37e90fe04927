#include <sstream>

#include "engine/formats/files.hpp"
#include "engine/formats/input_text.hpp"
#include "engine/formats/json.hpp"
#include "engine/puzzles/puzzle_game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/run_cli.hpp"
#include "tests/support/scratch_folder.hpp"

namespace panelfall {
namespace {

std::vector<Json> json_lines(const std::string& text) {
    std::vector<Json> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(Json::parse(line));
    return lines;
}

std::string set_of(const std::string& puzzles) {
    return R"({"Version": 3, "Puzzle Sets": [{"Set Name": "Mine", "Puzzles": [)" + puzzles + "]}]}";
}

}  // namespace

TEST_CASE("solve --json gives each puzzle's status, and goes on past a bad one") {
    ScratchFolder folder;
    const std::string file = folder.write("a.json", set_of(R"(
        {"Stack": "110100", "Moves": 1}, {"Stack": "[=1101"}, {"Stack": "101001", "Moves": 2},
        {"Stack": "123456 345612 561234 123456 345612 561234 123456 345612 561234", "Moves": 30})"));
    const CliRun run = run_cli({"solve", "--json", "--seconds", "0.1", file});
    const std::vector<Json> lines = json_lines(run.out);
    CHECK(run.exit_code == 2);
    REQUIRE(lines.size() == 4);

    CHECK(lines[0]["set"].text() == "Mine");
    CHECK(lines[0]["status"].text() == "solved");
    CHECK(lines[0]["swaps"].items().at(0)["column"].integer(1, 5) == 3);
    PuzzleGame game({.board = "110100", .moves = 1});
    game.play(decode_inputs(lines[0]["solution"].text()));
    CHECK(game.is_won());

    CHECK(lines[1]["index"].integer(1, 4) == 2);
    CHECK_THAT(lines[1]["error"].text(), ContainsSubstring("slab"));
    CHECK_THAT(run.err, ContainsSubstring(R"(a.json: set "Mine", puzzle 2)"));
    CHECK(lines[2]["status"].text() == "none-at-rest");
    CHECK(lines[3]["status"].text() == "out-of-time");
}

TEST_CASE("solve --recorded plays each puzzle's own solution") {
    ScratchFolder folder;
    folder.write("sets/a.JSON", set_of(R"(
        {"Stack": "110100", "CursorStartLeft": {"Row": 1, "Column": 3}, "Solution": "A2Q1"},
        {"Stack": "110100", "Solution": "A2Q1"}, {"Stack": "110100"})"));
    const CliRun run = run_cli({"solve", "--recorded", folder.path() / "sets"});
    CHECK(
        run.out ==
        "Mine 1: solved in 1 swap: 1,3@2\nMine 2: not won\nMine 3: not recorded\n1 of 3 solved\n");
    CHECK(run.exit_code == 1);
}

TEST_CASE("generate makes a set that solve wins, the same on any number of threads") {
    const ScratchFolder folder;
    const std::string file = folder.path() / "new.json";
    CHECK(run_cli({"generate", "--type", "chain", "--length", "2", "-j1", "-o", file}).exit_code ==
          0);
    CHECK(run_cli({"generate", "--type", "chain", "--length", "2", "-j3"}).out == read_file(file));
    const CliRun solved = run_cli({"solve", file});
    CHECK(solved.exit_code == 0);
    CHECK_THAT(solved.out,
               ContainsSubstring("Generated 10: solved in 2 swaps, the fewest at rest"));
}

TEST_CASE("generate refuses to replace a file, and a type that it does not know") {
    ScratchFolder folder;
    const std::string file = folder.write("mine.json", "my work");
    CHECK(run_cli({"generate", "-o", file}).exit_code == 2);
    CHECK(read_file(file) == "my work");
    CHECK_THAT(run_cli({"generate", "--type", "race"}).err,
               ContainsSubstring("moves, chain, clear"));
}

}  // namespace panelfall
