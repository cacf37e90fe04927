#include "engine/formats/board_text.hpp"
#include "engine/formats/input_text.hpp"
#include "engine/formats/names.hpp"
#include "tests/support/property.hpp"

namespace panelfall {
namespace {

std::vector<int> codes_of(std::string_view text, InputMethod method = InputMethod::Keys) {
    std::vector<int> codes;
    for (const Input input : decode_inputs(text, method)) codes.push_back(input.code);
    return codes;
}

}  // namespace

TEST_CASE("a short board is filled from the bottom right, whatever the white space") {
    CHECK(board_text(parse_board("10110")) == ".1.11.\n");
    CHECK(board_text(parse_board(" 3\r\n\t1 2 0 0 . 9\r\n")) == ".....3\n12...9\n");
    CHECK(board_text(parse_board("{}[=].[==========]")) == "{}[=].\n[=====\n=====]\n");
    CHECK(board_text(parse_board("")).empty());
}

TEST_CASE("a misshapen board is refused with the place") {
    CHECK_THROWS_WITH(parse_board("1.....\n1234\n123456"),
                      "line 2 of the board has 4 cells, not 6");
    CHECK_THROWS_WITH(parse_board("1......\n123456"), "line 1 of the board has 7 cells, not 6");
    CHECK_THROWS_WITH(parse_board("12x456"),
                      R"(row 1, column 3: expected a digit, a dot or a slab, found "x")");
    CHECK_THROWS_WITH(parse_board("[==..."), "row 1, column 3: this slab has no end");
    CHECK_THROWS_WITH(parse_board("[===}."), "row 1, column 5: this slab has no start");
    CHECK_THROWS_WITH(parse_board("...[====]..."),
                      "row 2, column 4: a slab of several rows must be 6 wide");
    CHECK_THROWS_WITH(parse_board(std::string(73, '1')),
                      "row 13, column 6: a block cannot be above row 12");
    CHECK_THROWS_WITH(parse_board(std::string(601, '.')), "the board has more than 100 rows");
    std::string slabs;
    for (int i = 0; i < 75; ++i) slabs += "[]";
    CHECK_THROWS_WITH(parse_board(slabs), ContainsSubstring("more than 72 slabs"));
}

TEST_CASE("inputs are read with counts or without") {
    CHECK(codes_of("A2Q1(11)g1") == std::vector{0, 0, 16, 52, 52, 32});
    CHECK(codes_of("AAB1") == std::vector{0, 0, 1, 52});
    CHECK(codes_of("ABE") == std::vector{0, 1, 4});
    CHECK(codes_of("A1  B1") == std::vector{0, 1});
    CHECK(codes_of("Ā2Ƒ1", InputMethod::Pointer) == std::vector{0, 0, 145});
    CHECK(codes_of("ĀĀă", InputMethod::Pointer) == std::vector{0, 0, 3});
    CHECK(codes_of("").empty());
}

TEST_CASE("bad inputs are refused with their frame") {
    CHECK_THROWS_WITH(codes_of("A5?1"), R"(at frame 5, "?1" is not a key input)");
    CHECK_THROWS_WITH(codes_of("A5B"), "at frame 5, the end should be a count");
    CHECK_THROWS_WITH(codes_of("A5(12"), "at frame 7, the end should be a closing bracket");
    CHECK_THROWS_WITH(codes_of("ƒ1", InputMethod::Pointer),
                      ContainsSubstring("not a pointer input"));
    CHECK_THROWS_WITH(codes_of("A1", InputMethod::Pointer),
                      ContainsSubstring("not a pointer input"));
    CHECK_THROWS_WITH(codes_of("A99999999999999999999"), ContainsSubstring("past the limit"));
    CHECK(decode_inputs("A2592000").size() == max_frames);
    CHECK_THROWS_WITH(codes_of("A2592000B1"), ContainsSubstring("past the limit"));
}

TEST_CASE("any inputs come back from their text") {
    check_property(
        200, [](const std::vector<std::pair<std::uint8_t, std::uint8_t>>& runs, bool pointer) {
            const InputMethod method = pointer ? InputMethod::Pointer : InputMethod::Keys;
            std::vector<Input> inputs;
            for (const auto& [code, count] : runs) {
                inputs.insert(inputs.end(), count % 40,
                              {static_cast<std::uint8_t>(code % (Input::last_code(method) + 1))});
            }
            RC_ASSERT(bool(decode_inputs(encode_inputs(inputs, method), method) == inputs));
        });
}

TEST_CASE("levels are named as on the command line") {
    CHECK(name_of(parse_level("8", Mode::Versus)) == "8");
    CHECK(name_of(parse_level("HARD:20", Mode::Endless)) == "hard:20");
    CHECK(parse_level("easy", Mode::Endless).colours == 5);
    CHECK(parse_level("easy", Mode::TimeAttack).colours == 6);
    for (const char* text : {"0", "12", "hard:", "hard:100", "8x", ""}) {
        CHECK_THROWS_WITH(parse_level(text, Mode::Endless), ContainsSubstring("expected a level"));
    }
    CHECK_THROWS_WITH(parse_level("hard", Mode::Versus), ContainsSubstring("no garbage"));
    CHECK(parse_setup(Mode::Versus, 1, "10,8", RuleSet::Arcade).players.at(1).level ==
          Level::modern(8));
    CHECK_THROWS_WITH(parse_setup(Mode::Endless, 1, "10,8", RuleSet::Arcade),
                      ContainsSubstring("one player"));
}

}  // namespace panelfall
