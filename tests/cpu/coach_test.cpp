#include "engine/search/cpu/coach.hpp"

#include "engine/search/cpu/replay_attacks.hpp"
#include "tests/cpu/cpu_games.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

bool has_link(const Replay& replay, int player, Frame frame, int chain) {
    Game game(replay.setup);
    replay.play(game, frame);
    EventLog events;
    game.step(replay.setup, replay.inputs_at(frame), events);
    return std::any_of(events.begin(), events.end(), [&](const Event& event) {
        return event.type == Event::Type::ComboExtended && event.player == player &&
               event.value + 1 == chain;
    });
}

}  // namespace

TEST_CASE("each better line makes a link that the game as played did not") {
    const RuleSet rules = GENERATE(RuleSet::Cascade, RuleSet::Arcade);
    const Replay replay =
        cpu_game(GameSetup::of(Mode::Versus, 3, Level::modern(1), rules), {5, 5}, 12000);
    const std::vector<MissedLink> misses = missed_links(replay);
    REQUIRE(misses.size() >= 3);
    for (const MissedLink& miss : misses) {
        CAPTURE(miss.player, miss.ended_at);
        const Replay line = better_line(replay, miss);
        CHECK(has_link(line, miss.player, miss.links_at, miss.chain));
        CHECK_FALSE(has_link(replay, miss.player, miss.links_at, miss.chain));
        CHECK(std::equal(line.inputs[miss.player].begin(),
                         line.inputs[miss.player].begin() + miss.from,
                         replay.inputs[miss.player].begin()));
    }
}

TEST_CASE("training on a replay's attacks gets the same garbage on the same frames") {
    const RuleSet rules = GENERATE(RuleSet::Cascade, RuleSet::Arcade);
    const Replay replay =
        cpu_game(GameSetup::of(Mode::Versus, 8, Level::modern(3), rules), {8, 8}, 6000);
    GameSetup setup = GameSetup::of(Mode::Training, 1, Level::modern(1), rules);
    setup.attacks = AttackPlan(attacks_of(replay, 1));
    const auto flights = [](const Game& game) {
        std::vector<std::tuple<int, int, bool, Frame>> pieces;
        for (const Flight& flight : game.flights_to(0)) {
            pieces.emplace_back(flight.piece.width(), flight.piece.height(),
                                flight.piece.is_metal(), flight.frames_left(game.frame()));
        }
        return pieces;
    };
    Game versus(replay.setup);
    Game training(setup);
    // The last chain is cut short where the replay ends.
    while (versus.frame() < replay.frames() - 1) {
        versus.step(replay.inputs_at(versus.frame()));
        training.step(setup, {});
        if (flights(versus) != flights(training)) FAIL("frame " << versus.frame());
    }
    CHECK(versus.stack(1).tally().garbage_sent > 20);
}

}  // namespace panelfall
