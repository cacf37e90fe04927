#include "engine/formats/board_text.hpp"
#include "engine/formats/errors.hpp"
#include "engine/search/cpu/cpu_player.hpp"
#include "game/screens/play/results_screen.hpp"
#include "game/screens/play/setup_screen.hpp"
#include "game/screens/play/stages.hpp"
#include "game/screens/records/records.hpp"
#include "game/screens/title/title_screen.hpp"
#include "tests/play_screens/playing.hpp"

namespace panelfall {
namespace {

PlayScreen& open_game(TestApp& game, Mode mode = Mode::Endless) {
    return game.open<PlayScreen>(plan_of(GameSetup::of(mode, 3)));
}

const Stack& stack_in(TestApp& game, int player = 0) {
    REQUIRE(game.top<PlayScreen>() != nullptr);
    return game.top<PlayScreen>()->game().stack(player);
}

void drag_right(TestApp& game, int row, int column) {
    const BoardView well({336, 76});
    const Point from = well.place_of({Row{row}, Column{column}}, stack_in(game)).centre();
    game.move_mouse(from);
    game.devices().mouse.left.record(true);
    game.step();
    game.move_mouse(from + Point{cell_size, 0});
    game.devices().mouse.left.record(false);
    game.step(30);
}

GameSetup setup_after(TestApp& game, std::initializer_list<Key> keys) {
    game.press(keys);
    game.press({Key::Home, Key::Enter});
    game.restart();
    const auto replays = saved_replays(game);
    REQUIRE(replays.size() == 1);
    return replays[0].setup;
}

}  // namespace

TEST_CASE("a press shows in the next frame, and closing saves the game so far") {
    TestApp game;
    game.context().settings().name = "Zoë";
    game.context().settings().repeat_delay = 6;
    open_game(game);
    game.step(countdown_frames);
    const Position before = stack_in(game).cursor().position();
    game.hold(Key::Down);
    CHECK(stack_in(game).cursor().position().row == before.row - 1);
    game.release(Key::Down);
    game.press({Key::Down, Key::Down, Key::Down, Key::Space});
    const Game played = game.top<PlayScreen>()->game();
    CHECK(played.stack().tally().swaps == 1);

    game.restart();
    const auto replays = saved_replays(game);
    REQUIRE(replays.size() == 1);
    CHECK(replays[0].play() == played);
    CHECK(replays[0].names[0] == "Zoë");
    CHECK(replays[0].setup.players[0].repeat_delay == 6);
    CHECK(verify(replays[0]).departure.empty());
}

TEST_CASE("a pause in the countdown resumes where it was, with swaps still locked") {
    TestApp game;
    const PlayScreen& screen = open_game(game);
    game.step(60);
    game.press(Key::Escape);
    CHECK(game.title() == "Paused");
    const Frame paused_at = screen.game().frame();
    game.step(600);
    CHECK(screen.game().frame() == paused_at);
    game.press({Key::Enter, Key::Down, Key::Down, Key::Down, Key::Down, Key::Space});
    CHECK(stack_in(game).is_counting_down());
    CHECK(stack_in(game).tally().swaps == 0);
}

TEST_CASE("losing focus with raise held pauses, and raises no more") {
    TestApp game;
    open_game(game);
    game.step(countdown_frames);
    game.hold(Key::Z);
    game.app().lose_focus();
    CHECK(game.title() == "Paused");
    game.press(Key::Escape);
    game.step(100);
    CHECK_FALSE(stack_in(game).is_raising());
    CHECK(stack_in(game).tally().rows_added == 1);
}

TEST_CASE("starting again and leaving each save their game") {
    TestApp game;
    open_game(game);
    game.step(10);
    game.press(Key::Escape);
    game.click_on("Start again");
    CHECK(stack_in(game).frame() < 3);
    game.click_on("Pause");
    game.click_on("Leave the game");
    CHECK(game.title() == "closed");
    const auto replays = saved_replays(game);
    REQUIRE(replays.size() == 2);
    CHECK(replays[0].setup.seed != replays[1].setup.seed);
}

TEST_CASE("a lost game shows its end and its results, sets a record, and is played again") {
    TestApp game;
    const PlayScreen& screen = open_game(game);
    game.hold(Key::Z);
    while (!screen.game().is_over()) game.step();
    game.release(Key::Z);
    game.press(Key::Space);
    CHECK(game.shows("GAME OVER"));
    const int score = screen.game().stack().score();
    wait_for_results(game);
    CHECK(game.shows("A new record!"));
    CHECK(game.shows(fmt::format("Score\n{}\n", score)));
    REQUIRE(saved_replays(game).size() == 1);
    CHECK(saved_replays(game)[0].recorded->result == Result::ToppedOut);

    game.click_on("Watch replay");
    CHECK(game.title() == "Replay");
    game.press(Key::Escape);
    game.click_on("Play again");
    CHECK(game.shows(fmt::format("RECORD\n{}\n", score)));
}

TEST_CASE("a replay that cannot be saved is reported, and sets no record") {
    TestApp game;
    game.home().write("data/replays", "a file in the folder's place");
    open_game(game);
    raise_to_the_top(game);
    CHECK_THAT(game.problems(), ContainsSubstring("The replay was not saved"));
    CHECK(load_records(game.context().store()).empty());
}

TEST_CASE("the first swap decides between keys and mouse") {
    TestApp game;
    open_game(game);
    game.step(countdown_frames + 5);
    game.press({Key::Down, Key::Down, Key::Down, Key::Down});
    const bool starts_with_keys = GENERATE(false, true);
    if (starts_with_keys) game.press(Key::Space);
    const Colour dragged = stack_in(game).grid().colour({Row{1}, Column{1}});
    drag_right(game, 1, 1);
    game.step(30);

    CHECK(stack_in(game).input_method() ==
          (starts_with_keys ? InputMethod::Keys : InputMethod::Pointer));
    CHECK(stack_in(game).tally().swaps == (starts_with_keys ? 2 : 1));
    CHECK(stack_in(game).grid().colour({Row{1}, Column{2}}) == dragged);
    game.devices().mouse.right.record(true);
    game.step();
    CHECK(stack_in(game).is_raising());
    const Game played = game.top<PlayScreen>()->game();
    game.restart();
    CHECK(saved_replays(game).at(0).play() == played);
}

TEST_CASE("two players have their own keys, and play a best of three") {
    TestApp game;
    game.open<SetupScreen>(PlayMode::Versus);
    game.press({Key::Down, Key::Down, Key::Right, Key::Home, Key::Enter});
    game.step(countdown_frames);
    CHECK(stack_in(game, 1).level().speed == Level::modern(6).speed);
    game.press({Key::A, Key::Right});
    CHECK(stack_in(game, 0).cursor().position().column == 2);
    CHECK(stack_in(game, 1).cursor().position().column == 4);

    for (const auto& [loser, standing] :
         {std::pair{Key::Z, "stands at 0 : 1"}, {Key::K, "stands at 1 : 1"}}) {
        raise_to_the_top(game, loser);
        CHECK(game.shows(standing));
        game.click_on("Next round");
    }
    raise_to_the_top(game, Key::K);
    CHECK(game.shows("Player 1 wins"));
    CHECK(game.shows("ends 2 : 1"));
    game.click_on("Play again");
    raise_to_the_top(game, Key::K);
    CHECK(game.shows("stands at 1 : 0"));
    CHECK(saved_replays(game).size() == 4);
}

TEST_CASE("a time attack counts down from two minutes, and ends") {
    TestApp game;
    game.open<PlayScreen>(
        plan_of(GameSetup::of(Mode::TimeAttack, 1, Level::classic(Difficulty::Easy, 1, false))));
    CHECK(game.shows("2:00"));
    GameSetup brief = GameSetup::of(Mode::TimeAttack, 1);
    brief.time_limit = 2;
    game.open<PlayScreen>(plan_of(brief));
    game.step(countdown_frames + 70);
    CHECK(game.shows("0:01"));
    game.step(60);
    CHECK(game.shows("0:00"));
    CHECK(game.shows("TIME UP"));
}

TEST_CASE("the setup screens start what was chosen") {
    TestApp game;
    SECTION("a classic level under the arcade rules") {
        game.open<SetupScreen>(PlayMode::Endless);
        game.press({Key::Down, Key::Right, Key::Down, Key::Left, Key::Down, Key::Right, Key::Down,
                    Key::Right});
        CHECK(game.shows("All matches share one chain"));
        const GameSetup setup = setup_after(game, {});
        CHECK(setup == GameSetup::of(Mode::Endless, setup.seed,
                                     Level::classic(Difficulty::Hard, 2, true), RuleSet::Arcade));
    }
    SECTION("ex, once it is unlocked") {
        game.context().progress().raise(std::string(ex_unlocked));
        game.open<SetupScreen>(PlayMode::TimeAttack);
        const GameSetup setup = setup_after(game, {Key::Down, Key::Right, Key::Down, Key::Left});
        CHECK(setup == GameSetup::of(Mode::TimeAttack, setup.seed,
                                     Level::classic(Difficulty::Ex, 1, false)));
    }
    SECTION("versus self") {
        game.open<SetupScreen>(PlayMode::VersusSelf);
        const GameSetup setup = setup_after(game, {Key::Down, Key::Left});
        CHECK(setup == GameSetup::of(Mode::VersusSelf, setup.seed, Level::modern(4)));
    }
    SECTION("time attack for two") {
        game.open<SetupScreen>(PlayMode::TimeAttackForTwo);
        const GameSetup setup = setup_after(game, {});
        CHECK(setup.players.size() == 2);
        CHECK(setup.time_limit == time_attack_seconds);
    }
    SECTION("the daily game, whose seed is the date") {
        game.open<SetupScreen>(PlayMode::Daily);
        const int today = game.context().today();
        CHECK(setup_after(game, {}) == GameSetup::of(Mode::TimeAttack, today));
    }
    SECTION("choices that were edited out of range") {
        game.context().settings().choices = {
            {"classic", 7}, {"difficulty", 99}, {"speed", -4}, {"rules", -1}, {"level", 0}};
        game.open<SetupScreen>(PlayMode::Endless);
        CHECK(setup_after(game, {}).players[0].level == Level::classic(Difficulty::Hard, 1, true));
    }
}

TEST_CASE("the command line's seed, level and rules are played, and played again") {
    TestApp game;
    start_mode(game.context(), Mode::Endless,
               {.target = "",
                .seed = 77,
                .level = "hard:20",
                .rules = "arcade",
                .cpu = "",
                .attacks = ""});
    raise_to_the_top(game);
    game.press(Key::Enter);
    game.restart();
    const auto replays = saved_replays(game);
    REQUIRE(replays.size() == 2);
    for (const Replay& replay : replays) {
        CHECK(replay.setup == GameSetup::of(Mode::Endless, 77,
                                            Level::classic(Difficulty::Hard, 20, true),
                                            RuleSet::Arcade));
    }
}

TEST_CASE("there are 30 stages of rising speed") {
    REQUIRE(stage_count() == 30);
    const auto speed_of = [](int stage) {
        return stage_setup(stage, 1, RuleSet::Cascade).players[0].level.speed;
    };
    for (int stage = 2; stage <= stage_count(); ++stage)
        CHECK(speed_of(stage) > speed_of(stage - 1));
}

TEST_CASE("clearing a stage opens the next, for good") {
    TestApp game;
    PlayPlan plan = stage_plan(1, 5, RuleSet::Cascade);
    SECTION("and losing it does not") {
        game.open<PlayScreen>(plan);
        raise_to_the_top(game);
        CHECK(next_stage(game.context()) == 1);
    }
    SECTION("even if the window closes at that moment") {
        plan.players[0] = {"", {}, [](const GameSetup&, int) {
                               return [cpu = std::make_shared<CpuPlayer>(5)](const Game& state) {
                                   return cpu->next_input(state);
                               };
                           }};
        const PlayScreen& screen = game.open<PlayScreen>(plan);
        while (!screen.game().is_over()) game.step();
        REQUIRE(screen.game().result() == Result::Cleared);
        if (GENERATE(false, true)) {
            wait_for_results(game);
            game.click_on("Next stage");
            CHECK(game.title() == "Stage 2");
        }
        game.restart();
        game.open<SetupScreen>(PlayMode::StageClear);
        CHECK(game.shows("1 of 30 cleared"));
        game.press(Key::Enter);
        CHECK(game.title() == "Stage 2");
    }
}

TEST_CASE("statistics agree with the game's own tally") {
    const Replay& replay = lively_replay();
    const Statistics statistics(replay);
    const Game end = replay.play();
    CHECK(statistics.frames == end.frame());
    for (int index = 0; index < max_players; ++index) {
        const Statistics::Player& player = statistics.players[index];
        const Stack& stack = end.stack(index);
        const auto open = std::ranges::count_if(stack.grid().combos(), &Combo::cascades);
        CHECK(std::ssize(player.chains) == stack.tally().combos_finished + open);
        CHECK(std::ranges::max(player.chains, {}, &Statistics::Chain::length).length ==
              stack.tally().max_chain);
        int in_flight = 0;
        for (const Flight& flight : end.flights_to(index)) in_flight += flight.piece.area();
        CHECK(player.garbage_received + in_flight == end.stack(1 - index).tally().garbage_sent);
        CHECK(player.heights.size() <= Statistics::most_samples);
    }
}

TEST_CASE("the graph of an idle game climbs from the opening board to the top") {
    Replay idle{GameSetup::of(Mode::Endless, 3)};
    idle.inputs[0].resize(10'000);
    const Statistics statistics(idle);
    const std::vector<float>& heights = statistics.players[0].heights;
    CHECK(statistics.frames_played == idle.play().frame() - countdown_frames);
    CHECK(heights.front() == 7);
    CHECK(heights.back() == visible_rows);
    CHECK(std::ranges::is_sorted(heights));
}

TEST_CASE("results show a game of no frames") {
    TestApp game;
    game.open<ResultsScreen>(Replay{GameSetup::of(Mode::Versus, 1)}, Results{});
    CHECK(game.shows("Unfinished"));
}

}  // namespace panelfall
