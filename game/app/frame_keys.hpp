#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "engine/rules/input.hpp"
#include "game/store/bindings.hpp"

namespace panelfall {

/// A control's bit in a frame's input.
[[nodiscard]] constexpr std::uint8_t key_bit(Control control) {
    constexpr std::array<std::uint8_t, all_controls.size()> bits{key::up,    key::down, key::left,
                                                                 key::right, key::swap, key::raise};
    return bits[static_cast<std::size_t>(control)];
}

/// Turns one player's presses into frame inputs, so that each press counts once, in order, and as
/// soon as the rules allow. Of the directions held it sends only the newest, because the rules
/// would let an older one hide it.
class FrameKeys {
public:
    void press(Control control);
    /// `held` has the bits of the controls that are down now.
    std::uint8_t next(std::uint8_t held);

private:
    std::deque<Control> waiting_;
    std::vector<Control> directions_;  ///< oldest first
    std::uint8_t sent_ = 0;
};

}  // namespace panelfall
