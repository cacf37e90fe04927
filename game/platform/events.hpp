#pragma once

#include <SFML/Window/Event.hpp>

#include "game/app/devices.hpp"

namespace panelfall {

/// Records a key, mouse or pad event. Others are ignored.
void record_event(const sf::Event& event, Viewport viewport, Devices& devices);

/// Whether this frame already holds a whole tap or click, so that the event belongs in the next.
/// It keeps quick input in order when frames are slow.
[[nodiscard]] bool belongs_in_next_frame(const sf::Event& event, const Devices& devices);

/// Pads that are there from the start send no event.
void record_pad_connections(Devices& devices);

}  // namespace panelfall
