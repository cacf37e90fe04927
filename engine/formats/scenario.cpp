#include "engine/formats/scenario.hpp"

#include <fmt/format.h>

#include "engine/formats/board_text.hpp"
#include "engine/formats/errors.hpp"
#include "engine/play/signals.hpp"

namespace panelfall {
namespace {

/// Says which swap is made on each frame.
class SwapTimetable {
public:
    explicit SwapTimetable(const std::vector<ScenarioSwap>& swaps) : swaps_(swaps) {
        std::copy_if(swaps.begin(), swaps.end(), std::back_inserter(timed_),
                     [](const ScenarioSwap& swap) { return swap.frame.has_value(); });
        std::sort(timed_.begin(), timed_.end(),
                  [](const ScenarioSwap& a, const ScenarioSwap& b) { return a.frame > b.frame; });
    }

    std::optional<Position> take(const Stack& stack) {
        const Frame now = stack.frame();
        if (now == next_timed_frame()) {
            const Position at = timed_.back().at;
            timed_.pop_back();
            return at;
        }
        while (next_ < swaps_.size() && swaps_[next_].frame.value_or(now) < now) ++next_;
        if (is_past() || swaps_[next_].frame || now < 2 || !stack.is_at_rest()) return std::nullopt;
        return swaps_[next_++].at;
    }

    [[nodiscard]] Frame next_timed_frame() const {
        return timed_.empty() ? max_frames : timed_.back().frame.value_or(0);
    }
    [[nodiscard]] bool is_past() const { return next_ == swaps_.size(); }

private:
    const std::vector<ScenarioSwap>& swaps_;
    /// Latest first.
    std::vector<ScenarioSwap> timed_;
    std::size_t next_ = 0;
};

}  // namespace

bool ScenarioOutcome::has_events_of(const Scenario& scenario) const {
    return !scenario.events ||
           std::equal(scenario.events->begin(), scenario.events->end(), events.begin(),
                      events.end(), std::mem_fn(&EventLine::is_met_by));
}

void check_scenario_board(const Grid& grid) {
    if (board_height(grid) > visible_rows) {
        throw FileError(
            fmt::format("the board has {} rows, and 12 is the most", board_height(grid)));
    }
    if (const Cells floating = floating_blocks(grid); floating.any()) {
        const Cell cell = floating.lowest();
        throw FileError(fmt::format("row {}, column {}", cell.row(), cell.column()),
                        "this block is over an empty cell");
    }
}

ScenarioOutcome play_scenario(const Scenario& scenario, Frame frames) {
    ScenarioOutcome outcome;
    Signals signals;
    subscribe_to_event_lines(
        signals, [&](int /*player*/, const EventLine& line) { outcome.events.push_back(line); });

    Stack stack(parse_board(scenario.board, scenario.rules), {scenario.level});
    SwapTimetable timetable(scenario.swaps);
    EventLog events;
    while (stack.frame() < frames) {
        const Frame now = stack.frame();
        const std::optional<Position> swap = timetable.take(stack);
        const bool settled = now > 0 && stack.is_at_rest() && stack.grid().combos().empty();
        if (!swap && timetable.is_past() && settled) break;

        if (swap) {
            stack.place_cursor(*swap);
            outcome.swaps.push_back({now, *swap});
        }
        events.clear();
        stack.step(swap ? Input{key::swap} : Input{}, events);
        signals.publish(now, events);
        if (swap && !stack.pending_swap().is_somewhere())
            outcome.refused_swaps.push_back({now, *swap});
        stack.skip_quiet_frames(std::min(frames, timetable.next_timed_frame()) - stack.frame());
    }
    outcome.frames = stack.frame();
    outcome.final_grid = stack.grid();
    outcome.final_board = board_text(stack.grid());
    return outcome;
}

}  // namespace panelfall
