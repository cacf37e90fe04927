#include "game/screens/replays/bug_report.hpp"

#include "engine/formats/board_text.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/formats/scenario_file.hpp"
#include "engine/play/session.hpp"

namespace panelfall {
namespace {

/// A scenario's first swap is asked for on frame 2, and starts on this one.
constexpr Frame first_swap_start = 3;

/// What a stack did between one rest and the next, in a scenario's frames.
struct Episode {
    Grid board;
    /// The game's frame that is the scenario's frame 0.
    Frame origin = 0;
    std::vector<ScenarioSwap> swaps{};
    std::vector<EventLine> events{};
    Grid last_board{};
    Frame frames = 0;
};

std::optional<Episode> last_episode(const Replay& replay, Frame end, int player) {
    Session session(replay.setup);
    const Stack& stack = session.game().stack(player);
    std::optional<Episode> episode;
    Grid at_rest = stack.grid();
    bool is_open = false;

    const auto join = [&](Frame now) -> Episode& {
        if (!std::exchange(is_open, true)) episode = Episode{at_rest, now - first_swap_start};
        return *episode;
    };
    subscribe_to_event_lines(session, [&](int whose, EventLine line) {
        if (whose != player) return;
        const Frame now = stack.frame() - 1;
        Episode& current = join(now);
        line.frame = now - current.origin;
        current.events.push_back(line);
    });
    session.any_event.connect([&](Frame now, const Event& event) {
        if (event.player != player) return;
        if (event.type == Event::Type::SlabDropped) join(now);
        if (event.type != Event::Type::SwapStarted) return;
        Episode& current = join(now);
        current.swaps.push_back({now - 1 - current.origin, Position(event.cells.lowest())});
    });

    while (stack.frame() < end && !session.game().is_over()) {
        session.step(replay.inputs_at(stack.frame()));
        if (is_open) {
            episode->last_board = stack.grid();
            episode->frames = stack.frame() - episode->origin;
        }
        const Grid& grid = stack.grid();
        if (stack.is_at_rest() && grid.combos().empty() && !grid.has_falling_slab()) {
            is_open = false;
            at_rest = grid;
        }
    }
    return episode;
}

/// Empty if the episode needs what a scenario lacks: a rising row, falling garbage, a custom level.
std::string scenario_of(const Episode& episode, Scenario scenario) {
    scenario.board = board_text(episode.board);
    scenario.swaps = episode.swaps;
    try {
        const ScenarioOutcome outcome = play_scenario(scenario, episode.frames);
        const bool is_faithful = outcome.events == episode.events &&
                                 outcome.final_board == board_text(episode.last_board);
        return is_faithful ? scenario_text(scenario) : "";
    } catch (const FileError&) {
        return "";
    }
}

}  // namespace

BugReport bug_report(const Replay& replay, Frame frame, int player, const std::string& name) {
    Replay so_far = replay;
    so_far.truncate(frame);
    if (const auto episode = last_episode(so_far, so_far.frames(), player)) {
        const Scenario blank{name, replay.setup.rules, replay.setup.players[player].level, ""};
        if (std::string text = scenario_of(*episode, blank); !text.empty()) {
            return {std::move(text), true};
        }
    }
    return {replay_text(so_far), false};
}

}  // namespace panelfall
