#include "engine/formats/json.hpp"

#include <csignal>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/formats/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace panelfall {

TEST_CASE("JSON may have comments, trailing commas and line breaks in strings") {
    const Json json =
        Json::parse("// a\r\n{ /* \" */ \"a\": [1, 2.0, ], \"b\": \"x\n\ty // \\\" ,]\", // c\n}");
    CHECK(json["a"].items().at(1).integer(0, 5) == 2);
    CHECK(json["b"].text() == "x  y // \" ,]");
}

TEST_CASE("a key that is typed in another case or spacing is not passed over") {
    const Json json = Json::parse(R"({"moves": 3, "Start Timing": 1, "stop": 1, "Stop": 2})");
    CHECK(json.integer_or("Moves", 0, 0, 9) == 3);
    CHECK(json.has("StartTiming"));
    CHECK(json.has("start_timing"));
    CHECK(json["Stop"].integer(0, 9) == 2);
    CHECK_FALSE(json.has("Move"));
    CHECK_FALSE(json.has("Moves Left"));
}

TEST_CASE("too many values are refused before they are built") {
    std::string zeros = "[0";
    for (int count = 1; count < max_json_values; ++count) zeros += ",0";
    CHECK(Json::parse(zeros + "]").is_array());
    CHECK_THROWS_WITH(Json::parse(zeros + ",0]"), "holds more than the limit of 500000 values");
}

TEST_CASE("bad JSON is refused with its place and cause") {
    CHECK_THROWS_WITH(Json::parse(" \n"), "the file is empty");
    CHECK_THROWS_WITH(Json::parse("{\n\"a\": [1,"),
                      "line 2, column 9: the JSON ends too soon: the file is cut off");
    CHECK_THROWS_WITH(Json::parse("{\n \"a\" 1}"),
                      ContainsSubstring("line 2, column 6: not valid JSON"));
    CHECK_THROWS_WITH(Json::parse("[1] /* open"), ContainsSubstring("not valid JSON"));
    CHECK_THROWS_WITH(Json::parse("[1e999]"), ContainsSubstring("not valid JSON"));
    CHECK_THROWS_WITH(Json::parse(R"({"a": {"b": 1, "b": 2}})"),
                      R"(the key "b" stands twice in one object)");
    CHECK_THROWS_WITH(Json::parse(std::string(100'000, '[')),
                      ContainsSubstring("nested deeper than 64"));
}

TEST_CASE("a wrong value is named by its path") {
    const Json json = Json::parse(R"({"players": [{"level": 1.5, "name": 7}]})");
    const Json player = json["players"].items().at(0);
    CHECK_THROWS_WITH(player["level"].integer(1, 11),
                      "players[0].level: expected a whole number from 1 to 11, found 1.5");
    CHECK_THROWS_WITH(player["name"].text(), "players[0].name: expected text, found 7");
    CHECK_THROWS_WITH(player["seed"], R"(players[0]: "seed" is missing)");
}

TEST_CASE("a user's text cannot steer the terminal") {
    CHECK(in_quotes("a\x1b[2J\n") == R"("a\x1b[2J\x0a")");
}

TEST_CASE(
    "files are read without a byte-order mark, and refused if they are no text or too large") {
    ScratchFolder folder;
    CHECK(read_file(folder.write("жук.json", "\xEF\xBB\xBF{}")) == "{}");
    CHECK_THROWS_WITH(read_file(folder.write("wide", std::string("\xFF\xFE{\0}\0", 6))),
                      ContainsSubstring("UTF-16"));
    CHECK_THROWS_WITH(read_file(folder.write("big", std::string(max_file_bytes + 1, ' '))),
                      ContainsSubstring("limit of 16 MB"));
    CHECK_THROWS_WITH(read_file(folder.path() / "none"), ContainsSubstring("none: cannot be read"));
    CHECK_THROWS_WITH(read_file(folder.path()), ContainsSubstring("cannot be read"));
}

TEST_CASE("a write replaces the whole file, through a link, and leaves nothing else behind") {
    ScratchFolder folder;
    const auto file = folder.write("real", "old");
    std::filesystem::create_symlink(file, folder.path() / "link");
    write_file_atomically(folder.path() / "link", "new");
    CHECK(read_file(file) == "new");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);

    write_file_atomically(folder.path() / "a/b/c", "deep");
    CHECK(read_file(folder.path() / "a/b/c") == "deep");
    CHECK_THROWS_WITH(write_file_atomically(file / "inside", ""),
                      ContainsSubstring("cannot be written"));
}

TEST_CASE("a write that runs out of room leaves the old file whole") {
    ScratchFolder folder;
    const auto file = folder.write("records", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{10, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    bool refused = false;
    try {
        write_file_atomically(file, std::string(100, 'x'));
    } catch (const FileError&) {
        refused = true;
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    CHECK(refused);
    CHECK(read_file(file) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a writer that is killed at any moment leaves a whole file") {
    ScratchFolder folder;
    const std::array texts{std::string(300'000, 'a'), std::string(200'000, 'b')};
    const auto file = folder.write("records", texts[0]);
    for (int microseconds = 0; microseconds < 10'000; microseconds += 250) {
        const pid_t writer = fork();
        REQUIRE(writer >= 0);
        if (writer == 0) {
            for (std::size_t turn = 0;; ++turn) write_file_atomically(file, texts[turn % 2]);
        }
        usleep(microseconds);
        kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);
        CHECK(std::ranges::count(texts, read_file(file)) == 1);
    }
}

}  // namespace panelfall
