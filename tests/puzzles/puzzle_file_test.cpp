#include "engine/puzzles/puzzle_file.hpp"

#include "engine/formats/errors.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

std::string file_of(int version, const std::string& puzzles) {
    return R"({"Version": )" + std::to_string(version) +
           R"(, "Puzzle Sets": [{"Set Name": "A", "Puzzles": [)" + puzzles + "]}]}";
}

Puzzle only_puzzle(const std::string& text) {
    const PuzzleEntry entry = parse_puzzles(text).at(0).entries.at(0);
    REQUIRE(entry.error.empty());
    return entry.puzzle.value_or(Puzzle());
}

}  // namespace

TEST_CASE("version 1 lists boards and moves under each set's name") {
    CHECK(only_puzzle(R"({"A": [["11010", 2]]})") ==
          Puzzle{.board = "11010", .moves = 2, .old_rules = true});
}

TEST_CASE("version 2 reads as people write it") {
    const Puzzle puzzle = only_puzzle(file_of(2, R"({"Puzzle Type": "Chain", "Moves": 0,
        "Do Countdown": true, "Stack": "002000
        	112120",},)"));
    CHECK(puzzle.type == PuzzleType::Chain);
    CHECK(puzzle.start == StartTiming::Countdown);
    CHECK(puzzle.old_rules);
    CHECK(puzzle_id(puzzle) == puzzle_id({.type = PuzzleType::Chain, .board = "2...11212."}));
}

TEST_CASE("a version 3 puzzle that names no start timing gets the usual one") {
    const auto start_of = [](const std::string& members) {
        return only_puzzle(file_of(3, R"({"Stack": "11010", )" + members + "}")).start;
    };
    CHECK(start_of(R"("Puzzle Type": "moves")") == StartTiming::Immediately);
    CHECK(start_of(R"("Puzzle Type": "chain")") == StartTiming::FirstSwap);
    CHECK(start_of(R"("Puzzle Type": "chain", "CursorStartLeft": {"Row": 1, "Column": 2})") ==
          StartTiming::FirstInput);
}

TEST_CASE("nested sets are listed in order, with the sets that they lie in") {
    const auto sets = parse_puzzles(R"({"Version": 3, "Puzzle Sets": [
        {"Set Name": "Outer", "Puzzles": [], "Puzzle Sets": [
            {"Set Name": "Z", "Description": "First", "Puzzles": [{"Stack": "1101"}]},
            {"Set Name": "A", "Puzzles": [{"Stack": "1011"}]}]}]})");
    REQUIRE(sets.size() == 2);
    CHECK(sets[0].name == "Z");
    CHECK(sets[0].description == "First");
    CHECK(sets[1].parents == std::vector<std::string>{"Outer"});
}

TEST_CASE("a bad puzzle is refused by set and number, and the others load") {
    const auto [puzzle, cause] = GENERATE(table<std::string, std::string>({
        {R"({"Stack": "[===00110100"})", "row 2, column 4: this slab has no end"},
        {R"({"Stack": "1101", "Moves": -1})", "Moves: expected a whole number from 0 to 999"},
        {R"({"Stack": "1101", "Puzzle Type": "race"})", "Puzzle Type: expected one of moves, "},
        {R"({"Stack": "1101", "PanelBuffer": "123"})", "PanelBuffer: expected six digits"},
        {R"({"Stack": "999"})", "the board has no coloured block"},
        {R"({"Stack": "1101", "Puzzle Type": "clear"})", "the board has no garbage"},
    }));
    const auto sets = parse_puzzles(file_of(3, puzzle + R"(, {"Stack": "1101"})"));
    CHECK_THAT(sets[0].entries[0].error, ContainsSubstring(R"(set "A", puzzle 1: )" + cause));
    CHECK(sets[0].entries[1].puzzle.has_value());
    CHECK_THROWS_AS(puzzles_text(sets), FileError);
}

TEST_CASE("a file that is no puzzle file, or a newer one, is refused with the cause") {
    CHECK_THROWS_WITH(parse_puzzles(R"({"seed": 1})"), ContainsSubstring("not a puzzle file"));
    CHECK_THROWS_WITH(parse_puzzles(R"({"Puzzle Sets": []})"), ContainsSubstring("Version"));
    CHECK_THROWS_WITH(parse_puzzles(file_of(4, "")), ContainsSubstring("version 4 is newer"));
    CHECK_THROWS_WITH(parse_puzzles(file_of(3, "")), ContainsSubstring("holds no puzzles"));
}

TEST_CASE("a written puzzle reads back the same") {
    Puzzle puzzle{.type = PuzzleType::Clear,
                  .board = "[====]110199",
                  .moves = 3,
                  .start = StartTiming::Countdown,
                  .stop = 40,
                  .shake = 7,
                  .cursor = Position(Row{2}, Column{5}),
                  .help = "Grüße \"all\"",
                  .solution = {{}, {}, {key::down}, {key::swap}}};
    puzzle.rising_rows.push_back({1, 2, 3, 4, 9, 9});
    puzzle.garbage_rows.push_back(colourless_row);
    puzzle.garbage_rows.push_back({6, 5, 4, 3, 2, 1});
    const std::vector<PuzzleSet> sets{{"Mine", {{puzzle}}}};
    CHECK(only_puzzle(puzzles_text(sets)) == puzzle);
}

TEST_CASE("a puzzle's id never changes, since progress is stored under it") {
    CHECK(puzzle_id({.board = "11.1..", .moves = 1}) == "d9268a0e899fbb5d");
}

}  // namespace panelfall
