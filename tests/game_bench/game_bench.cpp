// Times the results and replay screens with no window: screen-bench REPLAY

#include <algorithm>
#include <ctime>

#include "engine/formats/files.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/screens/play/results_screen.hpp"
#include "game/screens/replays/browser_screen.hpp"
#include "game/screens/replays/bug_report.hpp"
#include "game/screens/replays/viewer_screen.hpp"
#include "tests/game_support/test_app.hpp"

namespace panelfall {
namespace {

constexpr Viewport full_hd{1920, 1080};

/// Prints the CPU time that `action` takes, over `runs` calls.
template <typename Action>
void measure(std::string_view name, int runs, Action action) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        action();
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(times);
    fmt::print("{:<44} median {:8.3f} ms   99th percentile {:8.3f} ms   most {:8.3f} ms\n", name,
               times[runs / 2], times[runs * 99 / 100], times.back());
}

void measure_viewer(const Replay& replay, Canvas& canvas) {
    TestApp game;
    measure("save the replay", 1, [&] { save_played(game.context(), replay); });
    measure("results: open", 1, [&] { game.open<ResultsScreen>(replay, Results{}); });
    measure("viewer: open", 1, [&] { game.open<ViewerScreen>(replay); });
    SeededRandom random;
    measure("viewer: click the timeline, and draw", 1000, [&] {
        const float along = static_cast<float>(random.draw(10'000)) / 10'000;
        game.click({Timeline::track.x + Timeline::track.width * along, Timeline::track.y});
        game.app().draw(canvas, full_hd);
    });
    measure("viewer: make a report at the end", 1,
            [&] { std::ignore = bug_report(replay, replay.frames(), 0, "report"); });
}

void measure_browser(const std::filesystem::path& file, Canvas& canvas) {
    TestApp game;
    const auto first = game.home().write("data/replays/0.json", read_file(file));
    for (int copy = 1; copy < 10'000; ++copy) {
        std::filesystem::create_hard_link(first,
                                          first.parent_path() / fmt::format("{}.json", copy));
    }
    measure("browser of 10,000 copies: open", 1, [&] { game.open<BrowserScreen>(); });
    game.hold(Key::PageDown);
    measure("browser: a frame while paging", 300, [&] {
        game.step();
        game.app().draw(canvas, full_hd);
    });
}

}  // namespace
}  // namespace panelfall

int main(int argc, char** argv) {
    using namespace panelfall;
    try {
        if (argc != 2) throw FileError("usage: screen-bench REPLAY");
        const Replay replay = load_replay(argv[1]);
        Canvas canvas;
        measure_viewer(replay, canvas);
        measure_browser(argv[1], canvas);
    } catch (const FileError& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
