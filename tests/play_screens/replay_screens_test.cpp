#include "engine/formats/files.hpp"
#include "engine/formats/scenario_file.hpp"
#include "game/screens/cpu/opponents.hpp"
#include "game/screens/records/records.hpp"
#include "game/screens/replays/browser_screen.hpp"
#include "game/screens/replays/bug_report.hpp"
#include "game/screens/replays/scenario_screen.hpp"
#include "game/screens/replays/viewer_screen.hpp"
#include "tests/play_screens/playing.hpp"

namespace panelfall {
namespace {

Game state_at(const Replay& replay, Frame frame) {
    Game game(replay.setup);
    replay.play(game, frame);
    return game;
}

void click_timeline(TestApp& game, float along) {
    game.click({Timeline::track.x + Timeline::track.width * along, Timeline::track.y});
}

}  // namespace

TEST_CASE("seeking anywhere, in any order, gives the state that playing there does") {
    const Replay& replay = lively_replay();
    Playback playback(replay);
    SeededRandom random(1);
    std::vector<Frame> frames{0, 1, 1799, 1800, 1801, 1870, playback.length()};
    for (int count = 0; count < 30; ++count) frames.push_back(random.draw(playback.length()));
    for (const Frame frame : frames) {
        playback.seek(frame);
        REQUIRE(playback.game() == state_at(replay, frame));
    }
    playback.seek(-5);
    CHECK(playback.frame() == 0);
    playback.seek(max_frames);
    CHECK(playback.game().is_over());
}

TEST_CASE("the viewer runs from 8 times backwards to 32 times forwards") {
    TestApp game;
    const Playback& playback = game.open<ViewerScreen>(lively_replay()).playback();
    const auto frames_in_four_steps = [&] {
        click_timeline(game, 0.5F);
        const Frame before = playback.frame();
        game.step(4);
        return playback.frame() - before;
    };
    for (int press = 0; press < 20; ++press) game.press(Key::Up);
    std::vector<int> speeds;
    for (std::size_t press = 0; press <= Playback::speeds.size(); ++press) {
        speeds.push_back(frames_in_four_steps());
        game.press(Key::Down);
    }
    CHECK(speeds == std::vector{128, 64, 32, 16, 8, 4, 2, 1, -2, -4, -8, -16, -32, -32});
}

TEST_CASE("a paused replay that is set to run backwards stands still, and a step is one frame") {
    TestApp game;
    const ViewerScreen& screen = game.open<ViewerScreen>(lively_replay());
    game.step(300);
    game.press(Key::Space);
    const Frame paused_at = screen.playback().frame();
    for (int press = 0; press < 6; ++press) game.press(Key::Down);
    game.step(100);
    CHECK(screen.playback().speed() < -1);
    CHECK(screen.playback().frame() == paused_at);
    CHECK(screen.is_still());
    game.press(Key::Right);
    CHECK(screen.playback().frame() == paused_at + 1);
    game.press({Key::Left, Key::Left});
    CHECK(screen.playback().frame() == paused_at - 1);
}

TEST_CASE("the timeline seeks to a click, and from chain to chain") {
    TestApp game;
    const Playback& playback = game.open<ViewerScreen>(lively_replay()).playback();
    game.click_on("Pause");
    click_timeline(game, 0.25F);
    CHECK(std::abs(playback.frame() - playback.length() / 4) <= 1);

    game.press({Key::Home, Key::PageDown});
    const Frame first = playback.frame();
    const auto longest_chain_at = [](Frame frame) {
        const Game state = state_at(lively_replay(), frame);
        return std::max(state.stack(0).tally().max_chain, state.stack(1).tally().max_chain);
    };
    CHECK(longest_chain_at(first + Timeline::lead_in) == 0);
    CHECK(longest_chain_at(first + Timeline::lead_in + 1) == 2);
    game.press({Key::PageDown, Key::PageDown});
    CHECK(playback.frame() > first);
    for (int press = 0; press < 3; ++press) game.press(Key::PageUp);
    CHECK(playback.frame() < first + frames_per_second);
}

TEST_CASE("a replay is taken over from any frame, and the new game is a whole replay") {
    TestApp game;
    const Playback& playback = game.open<ViewerScreen>(lively_replay()).playback();
    game.press(Key::Space);
    click_timeline(game, 0.4F);
    const Game there = playback.game();
    game.press({Key::Tab, Key::T});
    const PlayScreen* screen = game.top<PlayScreen>();
    REQUIRE(screen != nullptr);
    game.step(2 * frames_per_second);
    CHECK(screen->game() == there);
    game.step(frames_per_second);
    game.hold(Key::Z);
    CHECK(screen->game().stack(1).last_input() == Input{key::raise});
    wait_for_results(game);

    const Replay saved = saved_replays(game).at(0);
    CHECK(state_at(saved, there.frame()) == there);
    CHECK(saved.names[0] == cpu_contender(6, Language::English).name);
    CHECK(verify(saved).departure.empty());
    CHECK(load_records(game.context().store()).empty());
    game.press(Key::Escape);
    CHECK(game.title() == "Replay");
}

TEST_CASE("a finished game is not taken over") {
    TestApp game;
    game.open<ViewerScreen>(lively_replay());
    game.press({Key::End, Key::T});
    CHECK(game.title() == "Replay");
    CHECK(game.shows("The game is over here"));
}

TEST_CASE("a mark is shown, and leads to its better line") {
    TestApp game;
    ViewerScreen& screen = game.open<ViewerScreen>(lively_replay());
    Replay line = lively_replay();
    line.truncate(1200);
    screen.add_marks([&](std::vector<ViewerMark>& marks) {
        marks.push_back({1000, 1, "x3 was in reach", [&] { return line; }});
        return false;
    });
    game.step();
    CHECK_FALSE(game.shows("x3 was in reach"));
    game.click_on("Next tip");
    CHECK(game.shows("x3 was in reach"));
    game.click_on("Show me");
    REQUIRE(game.title() == "Better line");
    CHECK(game.top<ViewerScreen>()->playback().length() == 1200);
    CHECK(game.top<ViewerScreen>()->playback().frame() > 850);
}

TEST_CASE("the coach is asked with one key, and its line makes a link") {
    TestApp game;
    Replay replay = lively_replay();
    replay.truncate(1500);
    const ViewerScreen& screen = game.open<ViewerScreen>(replay);
    game.press({Key::Space, Key::C});
    for (int frame = 0; frame < 5000 && !screen.is_still(); ++frame) game.step();
    CHECK(game.shows("Chances to extend a chain"));
    game.press({Key::C, Key::C});
    REQUIRE(game.title() == "Better line");
    const Replay& line = game.top<ViewerScreen>()->playback().replay();
    const auto earned = [](const Game& state) {
        return state.stack(0).tally().garbage_earned + state.stack(1).tally().garbage_earned;
    };
    CHECK(earned(line.play()) > earned(game.top<ViewerScreen>()->playback().game()));
}

TEST_CASE("a replay that departs from its record says so") {
    TestApp game;
    Replay replay = parse_replay(replay_text(lively_replay()));
    ++replay.setup.seed;
    game.open<ViewerScreen>(replay);
    CHECK_THAT(game.problems(), ContainsSubstring("does not play as it was recorded"));
}

TEST_CASE("a report is a scenario that passes, or else the replay so far") {
    const Replay& replay = lively_replay();
    int scenarios_with_matches = 0;
    int replays = 0;
    for (Frame frame = 0; frame < 4000; frame += 41) {
        const BugReport report = bug_report(replay, frame, frame % 2, "a-case");
        if (!report.is_scenario) {
            ++replays;
            REQUIRE(verify(parse_replay(report.text)).game == state_at(replay, frame));
            continue;
        }
        const Scenario scenario = parse_scenarios(report.text).at(0);
        REQUIRE(play_scenario(scenario).passes(scenario));
        REQUIRE_FALSE(scenario.swaps.empty());
        if (scenario.events && !scenario.events->empty()) ++scenarios_with_matches;
    }
    CHECK(scenarios_with_matches > 20);
    CHECK(replays > 0);
}

TEST_CASE("one key saves a report, which the scenario screen plays") {
    TestApp game;
    game.open<ViewerScreen>(lively_replay());
    game.step(260);
    game.press(Key::R);
    CHECK(game.shows("Saved as a scenario"));
    const auto file =
        std::filesystem::directory_iterator(game.home().path() / "data/reports")->path();
    game.open<ScenarioScreen>(file);
    for (int step = 0; step < 100 && !game.shows("Passed"); ++step) game.step(20);
    CHECK(game.shows("Passed"));
}

TEST_CASE("the scenario screen goes on after a pass, and stays on a failure") {
    TestApp game;
    const auto case_text = [](std::string_view name, int size) {
        return fmt::format(R"([[case]]
name = "{0}"
board = "11.1.."
swaps = [{{ row = 1, column = 3 }}]
events = ["MatchStarted size={1}", "MatchCompleted size={1}"]
)",
                           name, size);
    };
    game.open<ScenarioScreen>(game.home().write(
        "cases.toml", case_text("first", 3) + case_text("second", 4) + case_text("third", 3)));
    game.step(1500);
    CHECK(game.shows("second"));
    CHECK(game.shows("Failed: the events differ"));
    game.click_on("Next");
    CHECK(game.shows("third"));
}

TEST_CASE("the browser lists newest first, and a damaged file does no harm") {
    TestApp game;
    game.open<BrowserScreen>();
    CHECK(game.shows("No replays yet"));
    game.press({Key::Enter, Key::Down});

    const std::string text = replay_text(lively_replay());
    game.home().write("data/replays/2026-03-01-100000-versus-1.json", text);
    game.home().write("data/replays/2026-03-02-100000-versus-2.json", text.substr(0, 300));
    game.home().write("data/replays/older/2025-01-01-090000.JSON", text);
    game.home().write("data/replays/notes.md", "no replay");
    game.open<BrowserScreen>();
    game.step(2);
    const std::string shown = game.shown_text();
    CHECK_THAT(shown, ContainsSubstring("2026-03-02 10:00\nCannot be played"));
    CHECK_THAT(shown, ContainsSubstring("2026-03-01 10:00\nVersus\nPlayer "));
    CHECK(shown.find("2026-03-01") < shown.find("2025-01-01"));
    CHECK_THAT(shown, ContainsSubstring("1 of 3"));

    game.press(Key::Enter);
    CHECK(game.title() == "Replays");
    CHECK_THAT(game.problems(), ContainsSubstring("versus-2.json"));
    game.press({Key::Down, Key::Enter});
    CHECK(game.title() == "Replay");

    game.home().write("data/replays/2026-04-01-100000-versus-3.json", text);
    game.press(Key::Escape);
    CHECK(game.shows("3 of 4"));
}

TEST_CASE("the browser reads only the files in sight, and can be a picker") {
    TestApp game;
    const auto name_of_file = [](int day) {
        return fmt::format("data/replays/2026-01-{:02}-120000.json", day);
    };
    for (int day = 1; day <= 31; ++day) game.home().write(name_of_file(day), "{}");
    std::optional<Replay> picked;
    open_replay_picker(game.context(), "Pick one", [&](const Replay& replay) { picked = replay; });
    game.step(30);
    game.home().write(name_of_file(1), replay_text(lively_replay()));
    game.press(Key::End);
    game.step(10);
    CHECK(game.shows("2026-01-01 12:00\nVersus\n"));
    game.press(Key::Enter);
    REQUIRE(picked);
    CHECK(picked->setup == lively_replay().setup);
}

}  // namespace panelfall
