#include "game/screens/lessons/lessons.hpp"

#include <set>

#include "engine/formats/board_text.hpp"
#include "game/screens/lessons/lesson_screen.hpp"
#include "tests/game_support/test_app.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

using LessonPhase = LessonScreen::Phase;

std::size_t index_of(std::string_view id) {
    return std::ranges::find(all_lessons(), id, &Lesson::id) - all_lessons().begin();
}

void wait_for_phase(TestApp& game, const LessonScreen& screen, LessonPhase phase) {
    for (int frame = 0; frame < 2000 && screen.phase() != phase; ++frame) game.step();
    REQUIRE(screen.phase() == phase);
}

void swap_by_keys(TestApp& game, const LessonScreen& screen, Position at) {
    const Position cursor = screen.run().stack().cursor().position();
    for (auto row = cursor.row; row != at.row; row += row < at.row ? 1 : -1) {
        game.press(row < at.row ? Key::Up : Key::Down);
    }
    for (auto column = cursor.column; column != at.column; column += column < at.column ? 1 : -1) {
        game.press(column < at.column ? Key::Right : Key::Left);
    }
    game.press(Key::Space);
}

void swap_by_mouse(TestApp& game, const LessonScreen& screen, Position at) {
    const Stack& stack = screen.run().stack();
    Cell from = at.cell();
    Cell to = from.right();
    if (!stack.grid().blocks().contains(from)) std::swap(from, to);
    game.move_mouse(screen.view().place_of(from, stack).centre());
    game.devices().mouse.left.record(true);
    game.step(5);
    game.move_mouse(screen.view().place_of(to, stack).centre());
    game.step(10);
    game.devices().mouse.left.record(false);
    game.step();
}

/// Does what the screen suggests, after a second's thought each time.
void follow_suggestions(TestApp& game, const LessonScreen& screen, bool by_mouse) {
    if (!screen.run().swaps_left()) {
        game.move_mouse(screen.view().well().centre());
        by_mouse ? game.devices().mouse.right.record(true) : game.hold(Key::Z);
    }
    for (int frame = 0; frame < 2000 && screen.phase() == LessonPhase::Trying; ++frame) {
        if (const auto swap = screen.run().suggested_swap()) {
            game.step(60);
            (by_mouse ? swap_by_mouse : swap_by_keys)(game, screen, *swap);
        }
        game.step();
    }
    game.devices().let_go();
}

}  // namespace

TEST_CASE("every lesson is played to its goal, with keys alone and with the mouse alone") {
    const bool by_mouse = GENERATE(false, true);
    TestApp game;
    game.open<LessonsScreen>();
    by_mouse ? game.click_on("1. The first swap") : game.press(Key::Enter);
    for (const Lesson& lesson : all_lessons()) {
        CAPTURE(lesson.id, by_mouse);
        REQUIRE(game.title() == lesson.title.in(Language::English));
        const LessonScreen& screen = *game.top<LessonScreen>();
        follow_suggestions(game, screen, by_mouse);
        REQUIRE(screen.phase() == LessonPhase::Passed);
        CHECK(game.shows("Well done!"));
        const bool is_last = &lesson == &all_lessons().back();
        by_mouse ? game.click_on(is_last ? "Finish" : "Next lesson") : game.press(Key::Enter);
    }
    CHECK(game.title() == "Lessons");
    game.restart();
    for (const Lesson& lesson : all_lessons()) {
        CHECK(game.context().progress().of(progress_name(lesson)) == 1);
    }
}

TEST_CASE("every lesson starts at rest, is not passed by waiting, and is shown correctly") {
    std::set<std::string_view> ids;
    for (const Lesson& lesson : all_lessons()) {
        CAPTURE(lesson.id);
        CHECK(ids.insert(lesson.id).second);
        LessonRun idle(lesson);
        CHECK(idle.stack().grid().lines().empty());
        CHECK(floating_blocks(idle.stack().grid()).empty());
        for (int frame = 0; frame < 3000; ++frame) idle.step({});
        CHECK(idle.outcome() == LessonRun::Outcome::Open);

        LessonRun shown(lesson);
        for (int frame = 0; frame < 2000; ++frame) shown.step(shown.demonstration());
        CHECK(shown.outcome() == LessonRun::Outcome::Passed);
    }
}

TEST_CASE("a lesson that goes wrong says how, and starts again") {
    TestApp game;
    const auto& screen = game.open<LessonScreen>(index_of("during-a-clear"));
    const std::string board = board_text(screen.run().stack().grid());
    std::string remark = "Not quite";
    SECTION("after swaps that lead nowhere") {
        swap_by_keys(game, screen, {Row{1}, Column{1}});
        CHECK_FALSE(screen.run().suggested_swap());
        game.step(10);
        game.press(Key::Space);
    }
    SECTION("after the moment has passed") {
        swap_by_keys(game, screen, {Row{2}, Column{3}});
        remark = "too late";
    }
    SECTION("and watching is no pass") {
        game.press(Key::M);
        remark = "Your turn";
    }
    wait_for_phase(game, screen, LessonPhase::Rewinding);
    wait_for_phase(game, screen, LessonPhase::Trying);
    CHECK(game.shows(remark));
    CHECK(board_text(screen.run().stack().grid()) == board);
    CHECK(game.context().progress().of("lessons/during-a-clear") == 0);
}

TEST_CASE("the list opens at the first lesson that is not passed") {
    TestApp game;
    game.context().progress().raise(progress_name(all_lessons()[0]));
    game.open<LessonsScreen>();
    CHECK(game.shows("Passed"));
    game.press(Key::Enter);
    CHECK(game.title() == "Columns");
}

TEST_CASE("the lessons are offered once") {
    TestApp game;
    offer_lessons_once(game.context());
    REQUIRE(game.title() == "Welcome!");
    game.press(Key::Enter);
    CHECK(game.title() == "The first swap");
    game.restart();
    offer_lessons_once(game.context());
    CHECK(game.title() == "closed");
}

}  // namespace panelfall
