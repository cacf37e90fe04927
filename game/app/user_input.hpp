#pragma once

#include <optional>

#include "game/app/devices.hpp"
#include "game/app/frame_keys.hpp"
#include "game/store/settings.hpp"

namespace panelfall {

/// What menus understand, from the keyboard and from every pad.
enum class Action : std::uint8_t {
    Up,  ///< the arrow keys, the solo player's keys, a stick or a hat
    Down,
    Left,
    Right,
    Confirm,  ///< Enter, Space, the solo swap keys, or pad A
    Back,     ///< Escape, or pad B
    Pause,    ///< Escape, or pad Start
};
inline constexpr std::size_t action_count = 7;

/// A screen's own command: `constexpr Shortcut undo{Key::U, PadInput::X};`
struct Shortcut {
    Key key = Key::Unknown;
    PadInput pad = PadInput::None;
};

enum class Device { Keyboard, Mouse, Pad };

/// What the players do in this frame.
class UserInput {
public:
    explicit UserInput(const Settings& settings) : settings_(settings) {}

    [[nodiscard]] bool pressed(Action action) const { return state(action).pressed; }
    [[nodiscard]] bool held(Action action) const { return state(action).held_frames > 0; }
    /// Pressed, or held long enough to repeat.
    [[nodiscard]] bool repeated(Action action) const;
    [[nodiscard]] bool pressed(Shortcut shortcut) const;
    [[nodiscard]] bool held(Shortcut shortcut) const;
    [[nodiscard]] bool repeated(Shortcut shortcut) const;

    /// The frame's input for `Game::step`: see `key_bit`. Swap is set for one frame a press.
    [[nodiscard]] std::uint8_t keys(Seat seat) const {
        return keys_[static_cast<std::size_t>(seat)];
    }

    [[nodiscard]] const KeyboardState& keyboard() const { return devices_.keyboard; }
    [[nodiscard]] const Mouse& mouse() const { return devices_.mouse; }
    [[nodiscard]] std::optional<PadInput> pad_press() const;
    [[nodiscard]] int pads_connected() const;
    /// Any key, button or click.
    [[nodiscard]] bool pressed_anything() const;
    [[nodiscard]] bool holds_anything() const;
    /// The one that was pressed last.
    [[nodiscard]] Device device() const { return device_; }

    // For the App and the platform:
    [[nodiscard]] Devices& devices() { return devices_; }
    /// Works out the answers above from what the devices have recorded.
    void begin_frame();
    /// Turns this frame's click into a press of something else.
    void replace_click(Action action);
    void replace_click(Key key);
    void let_go();

private:
    struct ActionState {
        bool pressed = false;
        int held_frames = 0;
    };

    [[nodiscard]] const ActionState& state(Action action) const {
        return actions_[static_cast<std::size_t>(action)];
    }
    [[nodiscard]] bool serves(std::size_t pad, Seat seat) const;
    [[nodiscard]] bool is_held(const Binding& binding, Seat seat) const;
    [[nodiscard]] bool pad_pressed(const Binding& binding, Seat seat) const;
    [[nodiscard]] Binding binding_of(Action action) const;
    void read_actions();
    void read_keys(Seat seat);

    const Settings& settings_;
    Devices devices_;
    Device device_ = Device::Keyboard;
    std::array<ActionState, action_count> actions_;
    std::array<FrameKeys, all_seats.size()> frame_keys_;
    std::array<std::uint8_t, all_seats.size()> keys_{};
    Shortcut last_press_;
    int frames_since_press_ = 0;
};

}  // namespace panelfall
