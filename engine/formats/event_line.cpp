#include "engine/formats/event_line.hpp"

#include <charconv>

#include <fmt/format.h>

#include "engine/formats/errors.hpp"
#include "engine/play/signals.hpp"

namespace panelfall {
namespace {

struct EventWords {
    std::string_view name;
    std::string_view field;
};
/// In the order of Event::Type.
constexpr std::array<EventWords, 4> event_words{{{"MatchStarted", "size"},
                                                 {"ComboExtended", "cascades"},
                                                 {"MatchCompleted", "size"},
                                                 {"ComboFinished", "cascades"}}};

/// Takes words and numbers off the front of a text, with any spaces between them.
class Words {
public:
    explicit Words(std::string_view text) : rest_(text) { skip(0); }

    [[nodiscard]] bool empty() const { return rest_.empty(); }
    bool take(std::string_view word) {
        if (!rest_.starts_with(word)) return false;
        skip(word.size());
        return true;
    }
    std::optional<int> take_number() {
        int number = 0;
        const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), number);
        if (error != std::errc() || number < 0) return std::nullopt;
        skip(end - rest_.data());
        return number;
    }

private:
    void skip(std::size_t length) {
        rest_.remove_prefix(length);
        while (!rest_.empty() && (rest_[0] == ' ' || rest_[0] == '\t')) rest_.remove_prefix(1);
    }

    std::string_view rest_;
};

}  // namespace

EventLine EventLine::parse(std::string_view text) {
    Words words(text);
    const std::optional<Frame> frame = words.take_number();
    for (std::size_t type = 0; type < event_words.size(); ++type) {
        if (!words.take(event_words[type].name)) continue;
        if (!words.take(event_words[type].field) || !words.take("=")) break;
        const std::optional<int> value = words.take_number();
        if (!value || !words.empty()) break;
        return {frame, static_cast<Event::Type>(type), *value};
    }
    throw FileError(
        R"(expected an event such as "7 MatchStarted size=3" or "ComboFinished cascades=1", found )" +
        in_quotes(text));
}

void EventLine::append_name_and_value(std::string& text) const {
    const EventWords& words = event_words.at(static_cast<int>(type));
    const fmt::format_int digits(value);
    text.append(words.name).append(1, ' ').append(words.field).append(1, '=');
    text.append(digits.data(), digits.size());
}

std::string EventLine::text() const {
    std::string text = frame ? std::to_string(*frame) + ' ' : "";
    append_name_and_value(text);
    return text;
}

void subscribe_to_event_lines(Signals& signals,
                              const std::function<void(int player, const EventLine&)>& hear) {
    using Type = Event::Type;
    signals.match_started.connect([hear](const MatchStarted& event) {
        hear(event.player, {event.frame, Type::MatchStarted, event.blocks.size()});
    });
    signals.combo_extended.connect([hear](const ComboExtended& event) {
        hear(event.player, {event.frame, Type::ComboExtended, event.cascades});
    });
    signals.match_completed.connect([hear](const MatchCompleted& event) {
        hear(event.player, {event.frame, Type::MatchCompleted, event.blocks.size()});
    });
    signals.combo_finished.connect([hear](const ComboFinished& event) {
        hear(event.player, {event.frame, Type::ComboFinished, event.cascades});
    });
}

}  // namespace panelfall
