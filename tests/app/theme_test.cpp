#include <boost/algorithm/string/join.hpp>

#include "game/resources/resources.hpp"
#include "tests/game_support/test_app.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

Theme use_theme(TestApp& game, const std::string& text) {
    game.home().write("config/themes/мой.TOML", text);
    game.context().settings().theme = "мой";
    game.step();
    return game.context().theme();
}

}  // namespace

TEST_CASE("our themes are complete") {
    const ScratchFolder folder;
    CHECK(theme_names(folder.path()) == std::vector<std::string>{"dusk", "lagoon"});
    CHECK(load_theme("lagoon", folder.path()).problems.empty());
    CHECK(load_theme("dusk", folder.path()).problems.empty());
}

TEST_CASE("a user's copy of a theme reads the same with a byte-order mark and CRLF") {
    std::string text = "\xEF\xBB\xBF";
    for (const char character : resource("themes/lagoon.toml")) {
        text += character == '\n' ? "\r\n" : std::string(1, character);
    }
    TestApp game;
    CHECK(use_theme(game, text).blocks == load_theme("lagoon", {}).theme.blocks);
    CHECK(game.problems().empty());
    CHECK(theme_names(game.context().theme_folder()).back() == "мой");
}

TEST_CASE("a theme that lacks a part gets the default part, and a message") {
    TestApp game;
    const Theme usual = game.context().theme();
    const Theme theme = use_theme(game, "[interface]\naccent = '#F80'\ngood = 'green'\n");
    CHECK(theme.accent == Color::rgb(0xff8800));
    CHECK(theme.good == usual.good);
    CHECK(theme.blocks == usual.blocks);
    CHECK_THAT(game.problems(), ContainsSubstring("line 3: interface.good must be a colour"));
    CHECK_THAT(game.problems(), ContainsSubstring("lacks interface.text"));
}

TEST_CASE("a theme that cannot be used is named, and the default stands in") {
    TestApp game;
    const Theme usual = game.context().theme();
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"[interface]\naccent = #fff\n", "line 2"},
        {"[board]\nblocks = ['#fff']\n", "nine colours"},
        {"[background]\nskies = []\n", "pairs of colours"},
        {boost::join(std::vector<std::string>(100'000, "a"), ".") + " = 1", "more than 1000 dots"},
        {"interface = 3\n", "lacks interface.text"},
    }));
    const Theme theme = use_theme(game, text);
    CHECK(theme.blocks == usual.blocks);
    CHECK(theme.skies.size() == usual.skies.size());
    CHECK_THAT(game.problems(), ContainsSubstring("мой.TOML") && ContainsSubstring(cause));
}

TEST_CASE("a theme that has gone is named") {
    TestApp game;
    game.context().settings().theme = "gone";
    game.step();
    CHECK_THAT(game.problems(), ContainsSubstring("no theme \"gone\""));
}

TEST_CASE("the colour-blind palette comes and goes with its setting") {
    TestApp game;
    const Theme usual = game.context().theme();
    game.context().settings().colour_blind = true;
    game.step();
    CHECK(game.context().theme().blocks == usual.colour_blind_blocks);
    game.context().settings().colour_blind = false;
    game.step();
    CHECK(game.context().theme().blocks == usual.blocks);
}

}  // namespace panelfall
