// Measures what a frame costs before the graphics driver sees it: one step and one drawing, at
// 1920 x 1080. Usage: frame-bench FRAMES [MODE | FILE [CPU]]

#include <algorithm>
#include <ctime>
#include <numeric>

#include <sys/resource.h>
#include <unistd.h>

#include "game/screens/menus/start.hpp"

namespace panelfall {
namespace {

double cpu_microseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e6 + static_cast<double>(time.tv_nsec) / 1e3;
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

void measure(const std::filesystem::path& home, const Launch& launch, int frames) {
    App app({.config_folder = home,
             .data_folder = home,
             .now = [] { return std::chrono::system_clock::now(); },
             .log_problem = {}});
    app.context().progress().raise("lessons-offered");
    start(app, launch);
    Canvas canvas;
    std::vector<float> costs(frames);
    std::size_t most_calls = 0;
    std::size_t most_vertices = 0;
    double early_megabytes = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const double before = cpu_microseconds();
        app.step();
        app.draw(canvas, {1920, 1080});
        static_cast<void>(canvas.atlas().take_changes());
        costs[frame] = static_cast<float>(cpu_microseconds() - before);
        const auto& batches = canvas.draw_list().batches;
        most_calls = std::max(most_calls, batches.size());
        most_vertices = std::max(most_vertices, batches.back().first + batches.back().count);
        if (frame == frames / 10) early_megabytes = peak_megabytes();
    }
    std::ranges::sort(costs);
    fmt::print("{} frames, ending on \"{}\"\n", frames, app.window_title());
    fmt::print("CPU time a frame: mean {:.0f} us, 99th percentile {:.0f} us, worst {:.0f} us\n",
               std::accumulate(costs.begin(), costs.end(), 0.0) / frames,
               costs[costs.size() * 99 / 100], costs.back());
    fmt::print("at most {} draw calls and {} vertices\n", most_calls, most_vertices);
    fmt::print("peak memory: {:.1f} MB after a tenth, {:.1f} MB at the end\n", early_megabytes,
               peak_megabytes());
}

}  // namespace
}  // namespace panelfall

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const auto argument = [&](std::size_t index) {
        return index < arguments.size() ? arguments[index] : "";
    };
    panelfall::Launch launch;
    launch.target = argument(1);
    launch.cpu = argument(2);
    const auto home =
        std::filesystem::temp_directory_path() / fmt::format("panelfall-bench-{}", getpid());
    int exit_code = 0;
    try {
        panelfall::measure(home, launch, std::max(1, std::stoi(argument(0))));
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\nUsage: frame-bench FRAMES [MODE | FILE [CPU]]\n", error.what());
        exit_code = 2;
    }
    std::filesystem::remove_all(home);
    return exit_code;
}
