#include "game/screens/editor/editor_screen.hpp"

#include <thread>

#include "engine/formats/board_text.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/scenario_file.hpp"
#include "engine/puzzles/puzzle_file.hpp"
#include "game/screens/editor/editor_files.hpp"
#include "game/screens/puzzles/puzzle_screen.hpp"
#include "tests/game_support/test_app.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

/// The editor, opened on a board.
struct Editing {
    explicit Editing(std::string_view board = "", PuzzleType type = PuzzleType::Moves) {
        Draft draft(parse_board(board));
        draft.type = type;
        save_draft(game.context().store(), draft);
        editor = &game.open<EditorScreen>();
    }

    [[nodiscard]] std::string board() const { return board_text(editor->easel().draft().grid()); }
    [[nodiscard]] Point at(int row, int column) const {
        return editor->easel().place_of(Cell{Row{row}, Column{column}}).centre();
    }

    void drag(MouseButton& button, Point from, Point to) {
        game.move_mouse(from);
        button.record(true);
        game.step();
        game.move_mouse(to);
        button.record(false);
        game.step();
    }

    std::string verdict() {
        for (game.step(); editor->check().is_searching(); game.step()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return game.shown_text();
    }

    void save_as(std::string_view name) {
        game.type(name);
        game.press(Key::Enter);
    }

    std::vector<std::filesystem::path> files_in(std::string_view folder) {
        const std::filesystem::directory_iterator files(game.context().data_folder() / folder);
        return {begin(files), end(files)};
    }

    TestApp game;
    EditorScreen* editor = nullptr;
};

}  // namespace

TEST_CASE("the mouse paints, erases and undoes") {
    Editing editing;
    TestApp& game = editing.game;
    Mouse& mouse = game.devices().mouse;
    game.click(Easel::place_of(Easel::Brush{2}).centre());
    editing.drag(mouse.left, editing.at(7, 1), editing.at(7, 5));
    CHECK(editing.board() == "22222.\n");

    game.click(Easel::place_of(Easel::Brush::Slab).centre());
    editing.drag(mouse.left, editing.at(4, 6), editing.at(4, 3));
    editing.drag(mouse.right, editing.at(1, 2), editing.at(1, 3));
    CHECK(editing.board() == "..[==]\n2..22.\n");

    game.click_on("Clear the board");
    CHECK(editing.board().empty());
    game.click_on("Undo");
    game.click_on("Undo");
    CHECK(editing.board() == "..[==]\n22222.\n");
}

TEST_CASE("keys paint blocks and slabs, and reach every button") {
    Editing editing;
    TestApp& game = editing.game;
    game.press({Key::Num3, Key::Space, Key::Right, Key::E, Key::Space, Key::Up, Key::M});
    game.hold(Key::Space);
    game.press(Key::Left);
    game.release(Key::Space);
    game.step();
    CHECK(editing.board() == "{}....\n34....\n");
    game.press(Key::Delete);
    CHECK(editing.board() == "34....\n");

    game.press({Key::Tab, Key::Up, Key::Up, Key::Enter});
    CHECK(game.shows("Goal: one chain"));
    CHECK(editing.board() == "34....\n");
    game.press({Key::Up, Key::Enter});
    CHECK(editing.board().empty());
}

TEST_CASE("a pad paints, and steps from the board onto the buttons") {
    Editing editing;
    editing.game.press(PadInput::RightShoulder);
    for (int i = 0; i < 6; ++i) {
        editing.game.press(PadInput::A);
        editing.game.press(PadInput::HatRight);
    }
    CHECK(editing.board() == "222222\n");
    editing.game.press(PadInput::A);
    CHECK(editing.game.top<PuzzleScreen>() != nullptr);
}

TEST_CASE("the editor says whether a board can be solved, and in how few swaps") {
    const auto [board, type, verdict] = GENERATE(table<std::string, PuzzleType, std::string>({
        {"", PuzzleType::Moves, "Paint some blocks"},
        {"11.1..", PuzzleType::Clear, "needs a slab"},
        {"111...", PuzzleType::Moves, "Solves itself"},
        {"11.1..", PuzzleType::Moves, "Solvable in 1 swap\n"},
        {"11...1", PuzzleType::Moves, "Solvable in 3 swaps"},
        {"11.12.", PuzzleType::Moves, "fewer than three"},
        {"...2.. 1.1122", PuzzleType::Chain, "Solvable in 1 swap\n"},
        {"[====] 11.1..", PuzzleType::Clear, "Solvable in 1 swap\n"},
    }));
    CHECK_THAT(Editing(board, type).verdict(), ContainsSubstring(verdict));
}

TEST_CASE("the verdict follows each stroke") {
    Editing editing("11....");
    CHECK_THAT(editing.verdict(), ContainsSubstring("Cannot be solved"));
    editing.game.click(editing.at(5, 5));
    CHECK_THAT(editing.verdict(), ContainsSubstring("Solvable in 2 swaps"));
}

TEST_CASE("a saved puzzle has its name, its limit and a solution that wins") {
    Editing editing("11...1");
    editing.verdict();
    const std::string name = "../Tür \"1\"";
    for (int copy = 0; copy < 2; ++copy) {
        editing.game.click_on("Save as a puzzle");
        editing.save_as(name);
    }
    const auto files = editing.files_in("puzzles");
    REQUIRE(files.size() == 2);
    CHECK(user_sets(editing.game.context()).size() == 2);
    const PuzzleSet set = load_puzzles(files[0]).at(0);
    CHECK(set.name == name);
    const Puzzle puzzle = set.entries.at(0).puzzle.value_or(Puzzle{});
    CHECK(puzzle.moves == 3);
    PuzzleGame played(puzzle);
    played.play(puzzle.solution);
    CHECK(played.is_won());
}

TEST_CASE("a recorded scenario passes, with the swaps and events that were played") {
    Editing editing("...2.. 1.1122");
    TestApp& game = editing.game;
    game.click_on("Record a scenario");
    game.press({Key::Tab, Key::Left, Key::Left, Key::Space});
    game.step(300);
    CHECK(game.shows("ComboFinished cascades=1"));
    const std::string shown = game.shown_text();
    game.press(Key::Enter);
    editing.save_as("my chain");

    const Scenario scenario = load_scenarios(editing.files_in("scenarios").at(0)).at(0);
    CHECK(scenario.name == "my chain");
    CHECK(scenario.rules == RuleSet::Arcade);
    CHECK(scenario.swaps.size() == 1);
    const ScenarioOutcome outcome = play_scenario(scenario);
    CHECK(outcome.passes(scenario));
    CHECK(outcome.events.size() == 6);
    for (const EventLine& line : outcome.events) CHECK_THAT(shown, ContainsSubstring(line.text()));
}

TEST_CASE("a failure to save is reported, and the board stays") {
    Editing editing("11.1..");
    editing.verdict();
    write_file_atomically(editing.game.context().data_folder() / "puzzles", "in the way");
    editing.game.click_on("Save as a puzzle");
    editing.save_as("lost");
    CHECK_THAT(editing.game.problems(), ContainsSubstring("Not saved"));
    CHECK(editing.board() == "11.1..\n");
}

TEST_CASE("the board is kept between runs") {
    Editing editing("11....", PuzzleType::Chain);
    editing.game.click(editing.at(1, 6));
    editing.game.restart();
    const Draft draft = editing.game.open<EditorScreen>().easel().draft();
    CHECK(board_text(draft.grid()) == "11...1\n");
    CHECK(draft.type == PuzzleType::Chain);
}

TEST_CASE("a stored board of version 1 opens, and a damaged one is set aside") {
    TestApp game;
    const auto store = [&](std::string_view board) {
        write_file_atomically(
            game.context().data_folder() / "editor.json",
            fmt::format(R"({{"format": "panelfall-editor", "version": 1, "type": "clear",
                             "board": "{}"}})",
                        board));
        return board_text(load_draft(game.context().store()).grid());
    };
    CHECK(store("[==]..\\n121...\\n") == "[==]..\n121...\n");
    CHECK(game.problems().empty());
    CHECK(store("[==..1").empty());
    CHECK_THAT(game.problems(), ContainsSubstring("editor.json"));
}

}  // namespace panelfall
