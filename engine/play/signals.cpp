#include "engine/play/signals.hpp"

namespace panelfall {

void Signals::publish(Frame frame, const EventLog& events) const {
    for (const Event& event : events) {
        switch (event.type) {
            case Event::Type::MatchStarted:
                match_started({frame, event.player, event.cells});
                break;
            case Event::Type::ComboExtended:
                combo_extended({frame, event.player, event.cells, event.value});
                break;
            case Event::Type::MatchCompleted:
                match_completed({frame, event.player, event.cells});
                break;
            case Event::Type::ComboFinished:
                combo_finished({frame, event.player, event.value});
                break;
            default: break;
        }
        if (!any_event.empty()) any_event(frame, event);
    }
}

}  // namespace panelfall
