#include "game/screens/puzzles/puzzle_menu.hpp"
#include "game/screens/puzzles/puzzle_screen.hpp"
#include "game/widgets/menu_screen.hpp"
#include "tests/game_support/test_app.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

constexpr auto own_file = R"({"Version": 3, "Puzzle Sets": [{"Set Name": "Mine {}", "Puzzles": [
    {"Stack": "110100", "Moves": 1, "CursorStartLeft": {"Row": 1, "Column": 3},
     "Help Description": "Close the gap."},
    {"Stack": "[=1101"},
    {"Stack": "202200", "Moves": 1, "CursorStartLeft": {"Row": 1, "Column": 1}}]}]})";

void open_puzzle_menu(TestApp& game) {
    add_puzzle_buttons(game.context(), game.open<MenuScreen>("Puzzles").menu());
}

void open_own_set(TestApp& game) {
    game.home().write("data/puzzles/deep/mine.TXT", own_file);
    open_puzzle_menu(game);
    game.click_on("Your puzzles");
    game.click_on("Mine {}");
}

void wait_for_advice(TestApp& game) {
    game.top<PuzzleScreen>()->run().wait_for_solver();
    game.step();
}

/// Follows the hints with the mouse until the puzzle is over.
void follow_hints(TestApp& game) {
    const PuzzleRun& run = game.top<PuzzleScreen>()->run();
    for (int swap = 0; swap < 10 && !run.game().is_over(); ++swap) {
        game.click_on("Hint");
        wait_for_advice(game);
        const Rect cell = BoardView().place_of(run.hinted_swap().cell(), run.game().stack());
        std::array ends{cell.centre(), cell.centre() + Point{cell.width, 0}};
        if (!run.game().grid().blocks().contains(run.hinted_swap().cell())) {
            std::swap(ends[0], ends[1]);
        }
        game.move_mouse(ends[0]);
        game.devices().mouse.left.record(true);
        game.step();
        game.move_mouse(ends[1]);
        game.step(30);
        game.devices().mouse.left.record(false);
        do {
            game.step();
        } while (!run.game().is_over() && !run.game().is_at_rest());
    }
    game.step(30);
}

}  // namespace

TEST_CASE("a set from the player's folder is played in order, past a bad puzzle, and kept") {
    TestApp game;
    open_own_set(game);
    game.press(Key::Right);
    CHECK(game.shows("puzzle 2: row 1, column 2: this slab has no end"));
    game.press({Key::Enter, Key::Left, Key::Enter});
    CHECK(game.title() == "Mine {} 1");
    CHECK(game.shows("Close the gap."));

    game.step(5);
    game.press(Key::Space);
    game.step(150);
    CHECK(game.shows("SOLVED!"));
    game.press(Key::Enter);
    CHECK(game.title() == "Mine {} 3");
    game.step(5);
    game.press(Key::Space);
    game.step(150);
    game.press(Key::Enter);
    CHECK(game.title() == "Mine {}");

    game.restart();
    open_own_set(game);
    CHECK(game.shows("2 of 3 solved"));
    CHECK(game.problems().empty());
}

TEST_CASE("a lost puzzle is undone or retried, with keys or a pad") {
    TestApp game;
    open_own_set(game);
    game.press(Key::Enter);
    game.step(5);
    game.press({Key::Right, Key::Space});
    game.step(60);
    CHECK(game.shows("NO MOVES LEFT"));
    SECTION("undo") {
        game.press(Key::U);
    }
    SECTION("retry") {
        game.press(Key::R);
    }
    SECTION("undo on a pad") {
        game.press(PadInput::X);
    }
    CHECK(game.top<PuzzleScreen>()->run().game().moves_left() == 1);
    CHECK_FALSE(game.shows("NO MOVES LEFT"));
}

TEST_CASE("being shown the solution solves nothing, and costs the star") {
    TestApp game;
    const SharedSet set = built_in_sets().front();
    game.open<PuzzleScreen>(set, 0);
    game.press(Key::M);
    game.step(600);
    CHECK(game.shows("Now you!"));
    CHECK(set->mark(game.context().progress(), 0) == PuzzleMark::Unsolved);
    game.press(Key::Enter);
    follow_hints(game);
    CHECK(set->mark(game.context().progress(), 0) == PuzzleMark::SolvedWithHelp);
}

TEST_CASE("the daily puzzle is solved with the mouse alone") {
    TestApp game;
    open_puzzle_menu(game);
    game.click_on("Daily puzzle");
    follow_hints(game);
    game.click_on("Done");
    CHECK(game.shows("You have solved today's"));
}

TEST_CASE("each day has its own puzzle, which its solution wins") {
    for (int date = 20270301; date <= 20270314; ++date) {
        const Puzzle puzzle = daily_set(date)->entries.at(0).puzzle.value_or(Puzzle());
        CHECK(daily_set(date)->entries.at(0).puzzle == puzzle);
        CHECK(daily_set(date + 7)->entries.at(0).puzzle != puzzle);
        PuzzleGame game(puzzle);
        game.play(puzzle.solution);
        CHECK(game.is_won());
    }
}

TEST_CASE("every built-in set has a description and a German name") {
    for (const SharedSet& set : built_in_sets()) {
        CHECK_FALSE(set->description.empty());
        CHECK(set->name.in(Language::German) != set->name.in(Language::English));
    }
}

TEST_CASE("a file that cannot be read is named, and the others are offered") {
    TestApp game;
    game.home().write("data/puzzles/broken.json", "{");
    open_own_set(game);
    CHECK(game.title() == "Mine {}");
    CHECK_THAT(game.problems(), ContainsSubstring("broken.json"));
}

TEST_CASE("with no files of their own, the player is told where they go") {
    TestApp game;
    open_puzzle_menu(game);
    game.click_on("Your puzzles");
    CHECK(game.shows("There are none yet"));
}

TEST_CASE("a key that is bound to the swap is no shortcut") {
    TestApp game;
    game.context().settings().bindings.rebind(Seat::Solo, Control::Swap, Key::R);
    try_puzzle(game.context(), {.board = "11.1..", .cursor = Position(Row{1}, Column{3})}, "Try");
    game.step(5);
    game.press(Key::R);
    game.step(150);
    CHECK(game.shows("SOLVED!"));
}

TEST_CASE("a puzzle with a clock stands still while the window has no focus") {
    TestApp game;
    try_puzzle(game.context(), {.type = PuzzleType::Clear, .board = "[====] 11.199", .stop = 60},
               "Try");
    game.step(10);
    game.top<PuzzleScreen>()->on_focus_lost();
    const Frame stop = game.top<PuzzleScreen>()->run().game().stack().stop();
    game.step(100);
    CHECK(game.top<PuzzleScreen>()->run().game().stack().stop() == stop);
    CHECK(game.shows("PAUSED"));
}

}  // namespace panelfall
