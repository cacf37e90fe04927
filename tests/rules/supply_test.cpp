#include <set>

#include "tests/rules/table.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {

TEST_CASE("the opening board has 30 blocks, no line and nothing floating") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const Grid grid =
            Stack({.seed = seed}, {Level::modern(1 + static_cast<int>(seed % 11))}).grid();
        CHECK(grid.blocks().size() == 30);
        CHECK((grid.lines() | floating_blocks(grid)).empty());
    }
}

TEST_CASE("rising rows never repeat a colour in a column, and from level 8 nor side by side") {
    RisingRows::OpeningBoard board;
    RisingRows rows(5, Level::modern(8), true, board);
    ColourRow before = board[0];
    for (int i = 0; i < 350; ++i) {
        const ColourRow row = rows.next(0);
        CHECK(std::adjacent_find(row.begin(), row.end()) == row.end());
        CHECK(std::equal(row.begin(), row.end(), before.begin(), std::not_equal_to()));
        before = row;
    }
}

TEST_CASE("shock blocks never lie above each other") {
    RisingRows::OpeningBoard board;
    RisingRows rows(5, Level::modern(1), false, board);
    ColourRow before{};
    for (int i = 0; i < 250; ++i) {
        const ColourRow row = rows.next(2);
        CHECK(std::count(row.begin(), row.end(), shock_colour) == 2);
        CHECK(std::equal(row.begin(), row.end(), before.begin(), std::not_equal_to()));
        before = row;
    }
}

TEST_CASE("garbage colours repeat under arcade, as in Panel Attack, and not under cascade") {
    const auto has_repeated_run = [](RuleSet rules) {
        GarbageRows rows(9, Level::modern(5), rules);
        std::string colours;
        while (colours.size() < 600) {
            for (const Colour colour : rows.next()) colours += static_cast<char>('0' + colour);
        }
        std::set<std::string> runs;
        for (std::size_t at = 0; at + 60 <= colours.size(); ++at) {
            if (!runs.insert(colours.substr(at, 60)).second) return true;
        }
        return false;
    };
    CHECK_FALSE(has_repeated_run(RuleSet::Cascade));
    CHECK(has_repeated_run(RuleSet::Arcade));
}

}  // namespace panelfall
