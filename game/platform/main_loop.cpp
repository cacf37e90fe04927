#include "game/platform/main_loop.hpp"

#include <csignal>
#include <thread>

#include <SFML/System/Err.hpp>

#include "game/app/frame_pacer.hpp"
#include "game/platform/display.hpp"
#include "game/platform/speaker.hpp"
#include "game/platform/window.hpp"

namespace panelfall {
namespace {

volatile std::sig_atomic_t is_told_to_end = 0;

}  // namespace

void run_in_window(App& app, bool with_sound) {
    require_display();
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        std::signal(signal, [](int) { is_told_to_end = 1; });
    }
    // SFML reports at length on what the game does well without: sound, or vertical sync.
    sf::err().rdbuf(nullptr);
    Window window(app);
    on_display_lost([&app] { app.close(); });
    std::optional<Speaker> speaker;
    if (with_sound) speaker.emplace(app.context().sound());

    using Clock = std::chrono::steady_clock;
    const auto now = [start = Clock::now()] { return Seconds(Clock::now() - start); };
    const auto is_running = [&] { return app.phase() != App::Phase::Closed; };
    FramePacer pacer;
    while (is_running() && is_told_to_end == 0) {
        const int steps = pacer.steps_due(now());
        if (steps == 0) std::this_thread::sleep_for(pacer.until_next_step(now()));
        for (int step = 0; step < steps && is_running(); ++step) {
            window.poll();
            app.step();
        }
        if (steps > 0 && is_running()) window.present();
    }
    app.close();
}

}  // namespace panelfall
