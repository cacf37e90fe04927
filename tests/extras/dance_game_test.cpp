#include "game/extras/dance/dance_game.hpp"

#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

using DancePhase = DanceGame::Phase;
using Step = DanceGame::Step;
using namespace std::chrono_literals;

void wait_for(DanceGame& game, Seconds time) {
    for (Timer timer(time); !timer.is_finished(); timer.advance(frame_time)) {
        game.advance(frame_time);
    }
}

Arrow other_than(Arrow arrow) {
    return arrow == Arrow::Up ? Arrow::Down : Arrow::Up;
}

void enter_row(DanceGame& game) {
    for (const Arrow arrow : game.arrows()) game.step(arrow);
}

/// Plays the round out, with every combo entered at once or with none, and returns its rows.
std::vector<std::vector<Arrow>> dance_round(DanceGame& game, bool idle = false) {
    std::vector<std::vector<Arrow>> rows;
    while (game.phase() != DancePhase::Over) {
        rows.push_back(game.arrows());
        idle ? wait_for(game, game.time_bar().left()) : enter_row(game);
        REQUIRE(game.phase() == (idle ? DancePhase::Missed : DancePhase::Hit));
        game.advance(DanceGame::verdict_time);
    }
    return rows;
}

std::string row_lengths(DanceGame& game) {
    std::string lengths;
    for (const auto& row : dance_round(game)) lengths += std::to_string(row.size());
    game.next_round();
    return lengths;
}

}  // namespace

TEST_CASE("every other combo is one arrow longer, and each round starts one longer") {
    DanceGame game(1);
    CHECK(row_lengths(game) == "3344556677");
    CHECK(row_lengths(game) == "4455667777");
    CHECK(row_lengths(game) == "5566777777");
    CHECK(row_lengths(game) == "6677777777");
    CHECK(row_lengths(game) == "7777777777");
    CHECK(row_lengths(game) == "7777777777");
}

TEST_CASE("each round gives a little less time for seven arrows") {
    DanceGame game(1);
    Seconds before = 8s;
    for (int round = 1; round < 30; ++round) {
        dance_round(game);
        const Seconds time = game.time_bar().duration();
        CHECK(time < before);
        CHECK(time > std::max<Seconds>(before * 0.85, 3s));
        before = time;
        game.next_round();
    }
}

TEST_CASE("a combo scores ten an arrow and a bonus for the time left") {
    DanceGame game(2);
    wait_for(game, game.time_bar().duration() / 2);
    CHECK(game.step(game.arrows()[0]) == Step::Right);
    CHECK(game.step(game.arrows()[1]) == Step::Right);
    CHECK(game.arrows_done() == 2);
    CHECK(game.step(game.arrows()[2]) == Step::Last);
    CHECK(game.score() == 30 + 15);
    CHECK(game.step(Arrow::Up) == Step::Ignored);
}

TEST_CASE("a wrong step starts the row again from its first arrow") {
    DanceGame game(3);
    SECTION("at its start") {
        CHECK(game.step(other_than(game.arrows()[0])) == Step::Wrong);
    }
    SECTION("even where that step could begin the row") {
        for (int seed = 0; game.arrows()[0] == game.arrows()[1]; ++seed) game = DanceGame(seed);
        game.step(game.arrows()[0]);
        CHECK(game.step(game.arrows()[0]) == Step::Wrong);
    }
    SECTION("and so does a right one after hesitating") {
        game.step(game.arrows()[0]);
        wait_for(game, 1.5s);
        CHECK(game.step(game.arrows()[1]) == Step::Right);
        wait_for(game, 1.5s + frame_time);
        CHECK(game.step(game.arrows()[2]) == Step::Wrong);
    }
    CHECK(game.arrows_done() == 0);
    CHECK_FALSE(game.stumble().is_finished());
    enter_row(game);
    CHECK(game.phase() == DancePhase::Hit);
}

TEST_CASE("reading the row before the first step is no hesitation") {
    DanceGame game(3);
    wait_for(game, 3s);
    CHECK(game.step(game.arrows()[0]) == Step::Right);
}

TEST_CASE("pausing stops every clock") {
    DanceGame game(4);
    game.step(game.arrows()[0]);
    game.set_paused(true);
    wait_for(game, 20s);
    CHECK(game.step(game.arrows()[1]) == Step::Ignored);
    game.set_paused(false);
    CHECK(game.time_bar().fraction_left() == 1);
    CHECK(game.time_in_phase() == 0s);
    CHECK(game.step(game.arrows()[1]) == Step::Right);
}

TEST_CASE("a round ends with its score, and the best is kept") {
    DanceGame game(5, 300);
    game.next_round();
    CHECK(game.round() == 1);
    dance_round(game);
    CHECK(game.score() == 1000);
    CHECK(game.hits() == 10);
    CHECK(game.is_new_best());

    game.next_round();
    CHECK(dance_round(game, true).size() == 10);
    CHECK(game.score() == 0);
    CHECK(game.best_score() == 1000);
    CHECK_FALSE(game.is_new_best());
}

TEST_CASE("the same seed deals the same rows, however they are danced") {
    DanceGame danced(6);
    DanceGame idle(6);
    DanceGame other(7);
    const auto rows = dance_round(danced);
    CHECK(rows == dance_round(idle, true));
    CHECK(rows != dance_round(other));
}

}  // namespace panelfall
