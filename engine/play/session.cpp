#include "engine/play/session.hpp"

namespace panelfall {

Session::Session(GameSetup setup) : setup_(std::move(setup)), game_(setup_) {
    events_.reserve(max_events_per_frame);
}

void Session::step(Inputs inputs) {
    if (game_.is_over()) return;
    const Frame frame = game_.frame();
    events_.clear();
    game_.step(setup_, inputs, events_);
    if (!events_.empty()) publish(frame, events_);
    if (game_.is_over()) game_over(game_.result());
}

}  // namespace panelfall
