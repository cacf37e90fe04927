#include "engine/formats/attack_file.hpp"
#include "engine/play/random_player.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

Game played_idly(const GameSetup& setup) {
    Game game(setup);
    while (!game.is_over()) game.step(setup, {});
    return game;
}

/// "FRAME:WIDTHxHEIGHT" for each piece that reaches an idle player who cannot lose in time.
std::string arrivals(std::string_view attack_file, Frame frames, int* most_waiting = nullptr) {
    GameSetup setup = GameSetup::of(Mode::Training, 1);
    setup.players[0].level.health = 30'000;
    setup.attacks = parse_attacks(attack_file);
    std::string text;
    for (Game game(setup); game.frame() < frames;) {
        EventLog events;
        game.step(setup, {}, events);
        for (const Event& event : events) {
            if (event.type != Event::Type::GarbageArrived) continue;
            text += std::to_string(game.frame() - 1) + ":" + std::to_string(event.piece.width()) +
                    "x" + std::to_string(event.piece.height()) +
                    (event.piece.is_metal() ? "m " : " ");
        }
        if (most_waiting != nullptr) *most_waiting = game.stack().incoming().size();
    }
    return text;
}

}  // namespace

TEST_CASE("an idle player tops out, and two of them draw") {
    CHECK(played_idly(GameSetup::of(Mode::Endless, 1)).result() == Result::ToppedOut);
    CHECK(played_idly(GameSetup::of(Mode::Versus, 1)).result() == Result::Draw);
}

TEST_CASE("who loses one frame later wins") {
    GameSetup setup = GameSetup::of(Mode::Versus, 1);
    ++setup.players[1].level.health;
    CHECK(played_idly(setup).result() == Result::PlayerTwoWins);
    setup.players[0].level.health += 2;
    CHECK(played_idly(setup).result() == Result::PlayerOneWins);
}

TEST_CASE("a time limit ends the game after 60 S + 1 frames of play") {
    GameSetup setup = GameSetup::of(Mode::TimeAttack, 1);
    setup.time_limit = 5;
    setup.countdown = GENERATE(true, false);
    CHECK(Game(setup).frames_left() == 301);
    const Game game = played_idly(setup);
    CHECK(game.result() == Result::TimeUp);
    CHECK(game.frame() == 301 + (setup.countdown ? countdown_frames : 0));
}

TEST_CASE("two-player time attack has no garbage, and the higher score wins") {
    GameSetup setup = GameSetup::of(Mode::TimeAttack, 4, Level::modern(1));
    setup.players.push_back(setup.players[0]);
    setup.time_limit = 30;
    Game game(setup);
    for (RandomPlayer player(1); !game.is_over();) {
        game.step({Input{}, player.next(game.stack(1))});
        REQUIRE(game.flights_to(0).empty());
    }
    CHECK(game.stack(1).tally().garbage_sent > 0);
    CHECK(game.frames_left() == 0);
    CHECK(game.result() == Result::PlayerTwoWins);
}

TEST_CASE("garbage reaches the opponent, or the sender in versus-self, 60 frames after it leaves") {
    const Mode mode = GENERATE(Mode::Versus, Mode::VersusSelf);
    const Replay replay = random_replay(GameSetup::of(mode, 4, Level::modern(1)));
    std::vector<std::pair<Frame, int>> due;
    std::vector<std::pair<Frame, int>> arrived;
    for (Game game(replay.setup); !game.is_over();) {
        EventLog events;
        const Frame now = game.frame();
        game.step(replay.inputs_at(now), events);
        for (const Event& event : events) {
            if (event.type == Event::Type::GarbageArrived) arrived.emplace_back(now, event.player);
            if (event.type == Event::Type::GarbageSent && now + 60 < replay.frames()) {
                due.emplace_back(now + 60, mode == Mode::Versus ? 1 - event.player : 0);
            }
        }
    }
    std::sort(due.begin(), due.end());
    CHECK_FALSE(arrived.empty());
    CHECK(arrived == due);
}

TEST_CASE("a stage is cleared when nothing is left above its line") {
    GameSetup setup = GameSetup::of(Mode::StageClear, 0, Level::modern(1));
    setup.stage_rows = 1;
    int cleared = 0;
    for (setup.seed = 1; setup.seed <= 10; ++setup.seed) {
        const Game game = random_replay(setup).play();
        if (game.result() != Result::Cleared) continue;
        ++cleared;
        CHECK(game.stack().grid().blocks().top_row() <= game.clear_line());
        CHECK_FALSE(game.stack().is_busy());
    }
    CHECK(cleared > 0);
    CHECK(played_idly(setup).result() == Result::ToppedOut);
}

TEST_CASE("two attacks on one frame both arrive, on every repeat") {
    CHECK(arrivals(R"({"delayBeforeStart": 100, "delayBeforeRepeat": 200, "attackPatterns": [
                       {"startTime": 50, "width": 6, "metal": true}, {"startTime": 50, "width": 3}]})",
                   810) == "301:3x1 301:6x1m 551:3x1 551:6x1m 801:3x1 801:6x1m ");
}

TEST_CASE("a training chain holds other attacks back until it closes") {
    const std::string chain =
        GENERATE(R"({"chain": [10, 70, 130], "chainEndTime": 300})",
                 R"({"startTime": 10, "chain": 60, "height": 3, "chainEndDelta": 170})");
    CHECK(
        arrivals(R"({"delayBeforeRepeat": 900, "attackPatterns": [{"startTime": 0, "width": 4}, )" +
                     chain + "]}",
                 1000) == "360:6x3 360:4x1 ");
}

TEST_CASE("metal can queue as plain") {
    CHECK(arrivals(R"({"mergeComboMetalQueue": true, "delayBeforeRepeat": 900, "attackPatterns": [
                       {"startTime": 0, "width": 5}, {"startTime": 0, "width": 2, "metal": true}]})",
                   200) == "151:2x1m 151:5x1 ");
}

TEST_CASE("training earns nothing while more than 72 pieces wait, unless told to") {
    const std::string attacks =
        R"("delayBeforeRepeat": 100, "attackPatterns": [{"startTime": 0, "width": 6}]})";
    int waiting = 0;
    arrivals("{" + attacks, 20'000, &waiting);
    CHECK(waiting == 74);
    arrivals(R"({"disableQueueLimit": true, )" + attacks, 20'000, &waiting);
    CHECK(waiting == GarbageQueue::capacity);
}

TEST_CASE("no more pieces than a queue holds are ever in flight") {
    GameSetup setup = GameSetup::of(Mode::Training, 1);
    AttackPattern flood;
    flood.delay_before_repeat = 100;
    flood.attacks.resize(500);
    setup.attacks = AttackPlan(flood);
    Game game(setup);
    while (game.frame() < 100) game.step(setup, {});
    CHECK(game.flights_to(0).size() == GarbageQueue::capacity);
}

}  // namespace panelfall
