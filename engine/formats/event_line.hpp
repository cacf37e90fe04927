#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "engine/rules/events.hpp"

namespace panelfall {

struct Signals;

/// One of the four events as a scenario or `--events` shows it: "7 MatchStarted size=3".
struct EventLine {
    std::optional<Frame> frame;
    Event::Type type{};
    /// The size, or the cascades.
    int value = 0;

    /// Throws FileError.
    static EventLine parse(std::string_view text);
    [[nodiscard]] std::string text() const;
    /// Appends the part after the frame.
    void append_name_and_value(std::string& text) const;
    /// An expectation without a frame is met on any.
    [[nodiscard]] bool is_met_by(const EventLine& actual) const {
        return type == actual.type && value == actual.value && (!frame || frame == actual.frame);
    }

    bool operator==(const EventLine&) const = default;
};

/// Subscribes `hear` to the four signals for as long as they live.
void subscribe_to_event_lines(Signals& signals,
                              const std::function<void(int player, const EventLine&)>& hear);

}  // namespace panelfall
