// Times the game with no window, in CPU time, up to the vertices of a 1920 x 1080 frame.
// Usage: game-bench [REPLAY]

#include <algorithm>
#include <ctime>
#include <numeric>

#include <sys/resource.h>

#include "engine/formats/files.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/screens/menus/start.hpp"
#include "game/screens/play/results_screen.hpp"
#include "game/screens/replays/browser_screen.hpp"
#include "game/screens/replays/bug_report.hpp"
#include "game/screens/replays/viewer_screen.hpp"
#include "tests/cpu/cpu_games.hpp"
#include "tests/game_support/routes.hpp"

namespace panelfall {
namespace {

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

/// Draws a frame after each action, and prints the milliseconds that the two take.
void measure(std::string_view name, TestApp& game, int runs, const std::function<void()>& action) {
    static Canvas canvas;
    std::vector<float> times(runs);
    std::size_t draw_calls = 0;
    for (float& time : times) {
        const std::clock_t start = std::clock();
        action();
        game.app().draw(canvas, {1920, 1080});
        std::ignore = canvas.atlas().take_changes();
        time = 1000.F * static_cast<float>(std::clock() - start) / CLOCKS_PER_SEC;
        draw_calls = std::max(draw_calls, canvas.draw_list().batches.size());
    }
    std::ranges::sort(times);
    fmt::print("{:<48} {:8.3f} {:8.3f} {:8.3f} {:6} {:8.1f}\n", name,
               std::accumulate(times.begin(), times.end(), 0.0) / runs, times[runs * 99 / 100],
               times.back(), draw_calls, peak_megabytes());
}

void measure_play() {
    TestApp game;
    Launch launch;
    launch.target = "versus";
    launch.level = "10";
    launch.cpu = "9,8";
    measure("start a versus game", game, 1, [&] { start(game.app(), launch); });
    for (const int minutes : {10, 50}) {
        measure(fmt::format("{} minutes of versus, CPU 9 against 8", minutes), game,
                minutes * frames_per_minute,
                [&] { game.title() == "Versus" ? game.step() : game.press(Key::Enter); });
    }
}

void measure_screens() {
    for (const auto& [title, route] : routes()) {
        if (route.empty()) continue;
        TestApp game;
        follow(game, {route.begin(), route.end() - 1});
        measure(title + ": open", game, 1, [&game, row = route.back()] { choose_row(game, row); });
        measure(title + ": a frame", game, 300, [&] { game.step(); });
    }
}

void measure_replay(const Replay& replay) {
    TestApp game;
    fmt::print("a replay of {} frames\n", replay.frames());
    measure("results: open", game, 1, [&] { game.open<ResultsScreen>(replay, Results{}); });
    measure("save the replay", game, 1, [&] { save_played(game.context(), replay); });
    measure("viewer: open", game, 1, [&] { game.open<ViewerScreen>(replay); });
    measure("viewer: a frame", game, std::min(replay.frames(), 10'000), [&] { game.step(); });
    SeededRandom random;
    measure("viewer: click the timeline", game, 1000, [&] {
        const float along = static_cast<float>(random.draw(10'000)) / 10'000;
        game.click({Timeline::track.x + Timeline::track.width * along, Timeline::track.y});
    });
    measure("viewer: make a report at the end", game, 1,
            [&] { std::ignore = bug_report(replay, replay.frames(), 0, "report"); });
    game.press(Key::C);
    measure("viewer: a frame while the coach looks", game, 100, [&] { game.step(); });

    const auto saved = list_replays(replay_folder(game.context())).at(0).file;
    for (int copy = 1; copy < 10'000; ++copy) {
        std::filesystem::create_hard_link(saved,
                                          saved.parent_path() / fmt::format("{}.json", copy));
    }
    measure("browser of 10,000 copies: open", game, 1, [&] { game.open<BrowserScreen>(); });
    game.hold(Key::PageDown);
    measure("browser: a frame while paging", game, 300, [&] { game.step(); });
}

}  // namespace
}  // namespace panelfall

int main(int argc, char** argv) {
    using namespace panelfall;
    fmt::print("{:<48} {:>8} {:>8} {:>8} {:>6} {:>8}\n", "ms", "mean", "99%", "worst", "calls",
               "peak MB");
    try {
        if (argc > 1) {
            measure_replay(load_replay(argv[1]));
        } else {
            measure_play();
            measure_screens();
            measure_replay(cpu_game(GameSetup::of(Mode::Versus, 1, Level::modern(1)), {9, 9},
                                    15 * frames_per_minute));
        }
    } catch (const FileError& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
