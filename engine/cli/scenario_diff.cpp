#include "engine/cli/scenario_diff.hpp"

#include <fmt/format.h>

#include "engine/cli/board_picture.hpp"
#include "engine/formats/board_text.hpp"

namespace panelfall {
namespace {

/// The frame of the first event that is missing or was not expected.
std::optional<Frame> first_departure(const Scenario& scenario, const ScenarioOutcome& outcome) {
    if (outcome.has_events_of(scenario)) return std::nullopt;
    const std::vector<EventLine>& wanted = *scenario.events;
    const auto [want, got] =
        std::mismatch(wanted.begin(), wanted.end(), outcome.events.begin(), outcome.events.end(),
                      std::mem_fn(&EventLine::is_met_by));
    const Frame frame =
        std::min(want != wanted.end() ? want->frame.value_or(max_frames) : max_frames,
                 got != outcome.events.end() ? *got->frame : max_frames);
    return frame < max_frames ? std::optional(frame) : std::nullopt;
}

std::string boards_diff(const Scenario& scenario, const ScenarioOutcome& outcome) {
    const Grid start = parse_board(scenario.board);
    const Grid& actual = outcome.final_grid;
    const Grid expected = scenario.final_board ? parse_board(*scenario.final_board) : actual;
    const int rows = std::max(board_height(start), board_height(expected));

    std::vector<Picture> boards{board_picture("start", start, rows)};
    if (const std::optional<Frame> frame = first_departure(scenario, outcome)) {
        boards.push_back(board_picture(fmt::format("after frame {}", *frame),
                                       play_scenario(scenario, *frame + 1).final_grid, rows));
    }
    if (scenario.final_board)
        boards.push_back(board_picture("expected end", expected, rows, &actual));
    boards.push_back(board_picture("actual end", actual, rows, &expected));
    return side_by_side(boards);
}

std::string events_diff(const std::vector<EventLine>& wanted,
                        const std::vector<EventLine>& actual) {
    Picture left;
    Picture right;
    left.add("  expected events", "1");
    right.add("  actual events", "1");
    // After a difference, the two lists line up again at the nearest pair that agrees.
    constexpr std::size_t look_ahead = 32;
    const auto distance_to_agreement = [&](std::size_t want, std::size_t got) {
        for (std::size_t sum = 0; sum < look_ahead; ++sum) {
            for (std::size_t i = 0; i <= sum; ++i) {
                if (want + i < wanted.size() && got + sum - i < actual.size() &&
                    wanted[want + i].is_met_by(actual[got + sum - i])) {
                    return std::pair(i, sum - i);
                }
            }
        }
        return std::pair<std::size_t, std::size_t>(want < wanted.size(), got < actual.size());
    };
    for (std::size_t want = 0, got = 0; want < wanted.size() || got < actual.size();) {
        const auto [missing, extra] = distance_to_agreement(want, got);
        if (missing == 0 && extra == 0) {
            left.add("  " + wanted[want++].text());
            right.add("  " + actual[got++].text());
        }
        for (std::size_t i = 0; i < std::max(missing, extra); ++i) {
            left.add(i < missing ? "- " + wanted[want++].text() : "", "31");
            right.add(i < extra ? "+ " + actual[got++].text() : "", "32");
        }
    }
    return side_by_side({left, right});
}

}  // namespace

std::string scenario_diff(const Scenario& scenario, const ScenarioOutcome& outcome) {
    std::string text = boards_diff(scenario, outcome) + '\n';
    for (const ScenarioSwap& swap : outcome.refused_swaps) {
        text += fmt::format("  The swap at row {}, column {} was not allowed on frame {}.\n",
                            int{swap.at.row}, int{swap.at.column}, swap.frame.value_or(0));
    }
    return text + events_diff(scenario.events.value_or(outcome.events), outcome.events);
}

}  // namespace panelfall
