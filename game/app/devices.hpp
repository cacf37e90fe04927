#pragma once

#include <array>
#include <bitset>

#include "game/store/bindings.hpp"
#include "game/toolbox/keyboard_state.hpp"
#include "game/view/geometry.hpp"

namespace panelfall {

struct MouseButton {
    bool is_down = false;
    bool was_pressed = false;  ///< in this frame, even if it is up again
    bool was_released = false;

    void record(bool down) {
        if (down != is_down) (down ? was_pressed : was_released) = true;
        is_down = down;
    }
};

struct Mouse {
    Point position{-1e4F, -1e4F};  ///< in logical units
    bool has_moved = false;
    MouseButton left;
    MouseButton right;
    int wheel = 0;  ///< notches in this frame; up is positive

    [[nodiscard]] bool is_over(Rect area) const { return area.contains(position); }
    [[nodiscard]] bool clicked(Rect area) const { return left.was_pressed && is_over(area); }
};

enum class PadAxis { StickX, StickY, HatX, HatY, LeftTrigger, RightTrigger };

class Pad {
public:
    /// A pad that is unplugged sends no releases, so that lets go of everything.
    void record_connection(bool connected);
    void record(PadInput input, bool down);
    /// From -1 (left or up) to 1.
    void record_axis(PadAxis axis, float position);

    [[nodiscard]] bool is_connected() const { return is_connected_; }
    [[nodiscard]] bool is_down(PadInput input) const { return down_[static_cast<int>(input)]; }
    [[nodiscard]] bool was_pressed(PadInput input) const {
        return pressed_[static_cast<int>(input)];
    }
    [[nodiscard]] bool has_presses() const { return pressed_.any(); }

    void end_frame() { pressed_.reset(); }

private:
    bool is_connected_ = false;
    std::bitset<pad_input_count + 1> down_;
    std::bitset<pad_input_count + 1> pressed_;
};

/// The window records its events here; nothing acts on them until the next step.
struct Devices {
    KeyboardState keyboard;
    Mouse mouse;
    std::array<Pad, 8> pads;

    void end_frame();
    /// Forgets all that is held, for a window that has lost focus.
    void let_go();
};

}  // namespace panelfall
