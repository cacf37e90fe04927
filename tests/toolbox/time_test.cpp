#include "game/toolbox/state_machine.hpp"
#include "game/toolbox/timer.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {

using namespace std::chrono_literals;

TEST_CASE("a timer counts down and reports its end once") {
    Timer timer(2s);
    CHECK(timer.fraction_left() == 1);
    CHECK_FALSE(timer.advance(0.5s));
    CHECK(timer.fraction_left() == 0.75);
    CHECK(timer.advance(9s));
    CHECK(timer.left() == 0s);
    CHECK_FALSE(timer.advance(1s));
    timer.restart();
    CHECK(timer.left() == timer.duration());
    CHECK(Timer().fraction_left() == 0);
}

TEST_CASE("a timer of whole frames ends on its last frame") {
    for (int frames = 1; frames <= 300; ++frames) {
        Timer timer(frames * frame_time);
        int steps = 1;
        while (!timer.advance(frame_time)) ++steps;
        REQUIRE(steps == frames);
    }
}

TEST_CASE("a state machine takes only allowed transitions, and times each phase") {
    enum class Door { Shut, Open, Locked };
    StateMachine<Door> door(Door::Shut, {{Door::Shut, Door::Open}, {Door::Shut, Door::Locked}});
    door.advance(2s);
    CHECK(door.time_in_phase() == 2s);
    door.enter(Door::Open);
    CHECK(door.time_in_phase() == 0s);
    CHECK_FALSE(door.can_enter(Door::Locked));
    CHECK_THROWS_AS(door.enter(Door::Locked), std::logic_error);
    CHECK(door.is(Door::Open));
}

}  // namespace panelfall
