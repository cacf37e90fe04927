#include <fmt/format.h>

#include "engine/formats/files.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/play/random_player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/run_cli.hpp"
#include "tests/support/scratch_folder.hpp"

namespace panelfall {
namespace {

std::string random_game_text(std::uint64_t seed, Frame frames = 1500) {
    return replay_text(random_replay(GameSetup::of(Mode::Versus, seed), frames));
}

std::vector<Json> json_lines(const std::string& text) {
    std::vector<Json> lines;
    for (std::size_t at = 0; at < text.size(); at = text.find('\n', at) + 1) {
        lines.push_back(Json::parse(text.substr(at, text.find('\n', at) - at)));
    }
    return lines;
}

}  // namespace

TEST_CASE("every command has help, and bad usage exits with 2") {
    for (const char* command : {"replay", "run", "test", "bench"}) {
        const CliRun help = run_cli({command, "--help"});
        CHECK(help.exit_code == 0);
        CHECK_THAT(help.out, ContainsSubstring("Usage"));
    }
    const std::vector<std::vector<std::string>> misuses{{},
                                                        {"dance"},
                                                        {"replay"},
                                                        {"run", "--seed", "-1"},
                                                        {"run", "--level", "12"},
                                                        {"run", "--mode", "training"},
                                                        {"run", "--json", "--trace"},
                                                        {"replay", "x", "--rules", "new"},
                                                        {"replay", "x", "--jobs", "0"}};
    for (const auto& arguments : misuses) {
        const CliRun run = run_cli(arguments);
        CHECK(run.exit_code == 2);
        CHECK(run.out.empty());
        CHECK_FALSE(run.err.empty());
    }
}

TEST_CASE("a recorded run verifies, and has the same trace") {
    const ScratchFolder folder;
    const std::string file = folder.path() / "game.json";
    const CliRun run = run_cli({"run", "--seed", "42", "--mode", "versus", "--level", "10,8",
                                "--trace", "--record", file});
    CHECK(run.exit_code == 0);
    CHECK_THAT(run.out, ContainsSubstring(" result=p2 scores=0,0\n"));
    CHECK(run_cli({"replay", "--trace", file}).out == run.out);
    CHECK_THAT(run_cli({"replay", file}).out,
               ContainsSubstring("p2 wins") && ContainsSubstring("verified"));
}

TEST_CASE("--frames leaves a game unfinished, and --board shows it") {
    const CliRun run = run_cli({"run", "--seed", "1", "--frames", "300", "--board", "40"});
    CHECK_THAT(run.out, ContainsSubstring("after frame 40\n") && ContainsSubstring("< cursor 3") &&
                            ContainsSubstring("unfinished after 0:05 (300 frames)"));
    CHECK(run.out.find('\x1b') == std::string::npos);
}

TEST_CASE("a batch keeps going past a bad file, in sorted order") {
    ScratchFolder folder;
    folder.write("b/Spiel ü.JSON", random_game_text(1));
    folder.write("a.txt", random_game_text(2).substr(0, 300));
    folder.write("c.json", random_game_text(3));
    folder.write("notes.md", "");
    const CliRun run = run_cli({"replay", "--json", folder.path(), "missing.json"});
    CHECK(run.exit_code == 2);
    const std::vector<Json> lines = json_lines(run.out);
    REQUIRE(lines.size() == 4);
    CHECK_THAT(lines[0]["error"].text(),
               ContainsSubstring("a.txt: line") && ContainsSubstring("cut off"));
    CHECK(lines[1]["file"].text() == folder.path() / "b/Spiel ü.JSON");
    CHECK(lines[2]["players"].items().at(1)["swaps"].integer(0, 9999) > 0);
    CHECK(lines[2]["verified"].boolean());
    CHECK_THAT(run.err, ContainsSubstring("a.txt: line") &&
                            ContainsSubstring("missing.json: cannot be read"));
}

TEST_CASE("a folder without replays is an error") {
    const ScratchFolder folder;
    CHECK(run_cli({"replay", folder.path()}).exit_code == 2);
}

TEST_CASE("the output does not depend on the number of jobs") {
    ScratchFolder folder;
    for (int seed = 0; seed < 24; ++seed)
        folder.write(fmt::format("{}.json", seed), random_game_text(seed, 100 * seed));
    for (const char* kind : {"--trace", "--events", "--json"}) {
        const CliRun one = run_cli({"replay", kind, "--jobs", "1", folder.path()});
        CHECK(one.out.size() > 1000);
        CHECK((run_cli({"replay", kind, "--jobs", "5", folder.path()}).out == one.out));
    }
}

TEST_CASE("a replay that goes astray exits with 1, unless it is played under chosen rules") {
    ScratchFolder folder;
    std::string text = random_game_text(1);
    text.replace(text.find(R"("seed": 1)"), 9, R"("seed": 2)");
    const std::string file = folder.write("changed.json", text);
    const CliRun run = run_cli({"replay", file});
    CHECK(run.exit_code == 1);
    CHECK_THAT(run.err, ContainsSubstring("changed.json: goes astray between frames 0 and 299"));
    CHECK(run_cli({"replay", "--rules", "arcade", file}).exit_code == 0);
}

TEST_CASE("a failing scenario shows boards and events side by side, and --update mends it") {
    ScratchFolder folder;
    const std::string file = folder.write("cases.toml", R"(
[[case]]
name = "wrong"
board = "221131"
swaps = [{ frame = 2, row = 1, column = 5 }, { frame = 20, row = 1, column = 3 }]
events = ["7 MatchStarted size=3", "80 MatchCompleted size=3"]
final = "2....3"
)");
    const CliRun run = run_cli({"test", file});
    CHECK(run.exit_code == 1);
    CHECK(run.out == "FAILED " + file + R"(:2: wrong

  start               after frame 80      expected end          actual end
   1 |2 2 1 1 3 1 |    1 |2 2 1x1x1c3 |    1 |2 . . . . 3 | <    1 |2 2 . . . 3 | <

  The swap at row 1, column 3 was not allowed on frame 20.
    expected events              actual events
    7 MatchStarted size=3        7 MatchStarted size=3
  - 80 MatchCompleted size=3   + 84 MatchCompleted size=3

0 passed, 1 failed
)");
    CHECK(run_cli({"test", "--update", file}).exit_code == 0);
    CHECK(run_cli({"test", file}).out == "1 passed, 0 failed\n");
}

TEST_CASE("bench reports its figures as JSON, and stepping allocates nothing") {
    const std::vector<Json> lines = json_lines(run_cli({"bench", "--only", "state", "--json"}).out);
    REQUIRE(lines.size() == 4);
    CHECK(lines[0]["value"].integer(0, 3072) == sizeof(Stack));
    CHECK(lines[3]["value"].integer(0, INT32_MAX) == 0);
}

}  // namespace panelfall
