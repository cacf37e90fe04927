#include "engine/cli/online_run.hpp"

#include <csignal>
#include <thread>

#include <fmt/format.h>

#include "engine/cli/terminal.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/names.hpp"

namespace panelfall {
namespace {

using Stage = OnlineMatch::Stage;

volatile std::sig_atomic_t interrupted = 0;

/// Turns real time into 60 ticks a second.
class Metronome {
public:
    OnlineMatch::Milliseconds wait_for_tick() {
        using namespace std::chrono;
        // After a stall it catches up a little, but does not race.
        next_ = std::max(next_ + nanoseconds(1s) / frames_per_second, steady_clock::now() - 100ms);
        std::this_thread::sleep_until(next_);
        return duration_cast<milliseconds>(steady_clock::now().time_since_epoch());
    }

private:
    std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now();
};

std::string status_of(const OnlineMatch& match) {
    if (match.stage() == Stage::Connecting) return "waiting for the other player";
    if (match.silence() > std::chrono::milliseconds(500)) return "waiting";
    const std::string time = match.round() > 0 ? clock_text(match.game().frame()) : "lobby";
    return fmt::format("{}, ping {} ms", time, match.ping().count());
}

void get_ready(OnlineMatch& match, const OnlineRun& run) {
    LobbyChoices choices = run.choices;
    if (run.takes_suggested_level) choices.level = match.choices_of(0).suggested_guest_level;
    match.choose(choices);
    match.set_ready();
}

}  // namespace

Replay play_online(const OnlineRun& run, const OnlineMatch::InputSource& source, Output& output) {
    const bool hosts = run.address.empty();
    const std::string place = hosts ? fmt::format("port {}", run.hosting.port) : run.address;
    OnlineMatch match(hosts ? host_link(run.hosting) : join_link(run.address),
                      hosts ? Side::Host : Side::Guest, run.choices);
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int /*signal*/) { interrupted = 1; });

    Metronome metronome;
    ProgressLine progress;
    // After the end it stays until the other side has confirmed it too.
    int ticks_to_stay = 2 * frames_per_second;
    while (match.stage() != Stage::Failed && interrupted == 0) {
        if (match.stage() == Stage::Lobby && match.round() == 0) get_ready(match, run);
        match.tick(metronome.wait_for_tick(), source);
        if (match.has_finished_game() && (match.has_peer_finished() || --ticks_to_stay == 0)) break;
        if (progress.is_due()) progress.show(status_of(match));
    }

    const std::string_view cause = match.failure() ? describe(*match.failure()) : "interrupted";
    if (match.round() == 0) throw FileError(place, std::string(cause));
    if (!match.has_finished_game())
        output.fail(ExitCode::CheckFailed, fmt::format("{}: {}", place, cause));
    if (match.failure() == NetFailure::Mismatch) {
        try {
            write_file_atomically(run.mismatch_file, match.mismatch_report());
            output.fail(ExitCode::CheckFailed, "both states are saved in " + run.mismatch_file);
        } catch (const FileError& error) {
            output.fail(ExitCode::CheckFailed, error.what());
        }
    }
    return match.replay();
}

}  // namespace panelfall
