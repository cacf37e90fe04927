#include "game/app/user_input.hpp"

#include <algorithm>

namespace panelfall {
namespace {

bool is_repeat_frame(int frames_held) {
    constexpr int first_repeat = 20;
    constexpr int repeat_interval = 4;
    return frames_held >= first_repeat && frames_held % repeat_interval == 0;
}

template <typename Value>
bool lists(const std::vector<Value>& values, Value value) {
    return std::ranges::find(values, value) != values.end();
}

}  // namespace

bool UserInput::repeated(Action action) const {
    return pressed(action) || is_repeat_frame(state(action).held_frames);
}

bool UserInput::pressed(Shortcut shortcut) const {
    return (shortcut.key != Key::Unknown && keyboard().was_pressed(shortcut.key)) ||
           std::ranges::any_of(devices_.pads,
                               [&](const Pad& pad) { return pad.was_pressed(shortcut.pad); });
}

bool UserInput::held(Shortcut shortcut) const {
    return (shortcut.key != Key::Unknown && keyboard().is_down(shortcut.key)) ||
           std::ranges::any_of(devices_.pads,
                               [&](const Pad& pad) { return pad.is_down(shortcut.pad); });
}

bool UserInput::repeated(Shortcut shortcut) const {
    const bool was_last = last_press_.pad == PadInput::None ? shortcut.key == last_press_.key
                                                            : shortcut.pad == last_press_.pad;
    return pressed(shortcut) ||
           (was_last && held(shortcut) && is_repeat_frame(frames_since_press_));
}

std::optional<PadInput> UserInput::pad_press() const {
    for (const Pad& pad : devices_.pads) {
        for (int number = 0; pad.has_presses() && number < pad_input_count; ++number) {
            const auto input = static_cast<PadInput>(number);
            if (pad.was_pressed(input)) return input;
        }
    }
    return std::nullopt;
}

int UserInput::pads_connected() const {
    return static_cast<int>(std::ranges::count_if(devices_.pads, &Pad::is_connected));
}

bool UserInput::pressed_anything() const {
    return !keyboard().presses().empty() || mouse().left.was_pressed || mouse().right.was_pressed ||
           pad_press();
}

bool UserInput::holds_anything() const {
    return held(last_press_) || mouse().left.is_down || mouse().left.was_released;
}

void UserInput::begin_frame() {
    ++frames_since_press_;
    if (mouse().left.was_pressed) device_ = Device::Mouse;
    if (const auto input = pad_press()) {
        device_ = Device::Pad;
        last_press_ = {Key::Unknown, *input};
        frames_since_press_ = 1;
    }
    if (!keyboard().presses().empty()) {
        device_ = Device::Keyboard;
        last_press_ = {keyboard().presses().back()};
        frames_since_press_ = 1;
    }
    read_actions();
    for (const Seat seat : all_seats) read_keys(seat);
}

void UserInput::replace_click(Action action) {
    devices_.mouse.left = {};
    actions_[static_cast<std::size_t>(action)].pressed = true;
}

void UserInput::replace_click(Key key) {
    devices_.mouse.left = {};
    devices_.keyboard.record_press(key);
    devices_.keyboard.record_release(key);
}

void UserInput::let_go() {
    devices_.let_go();
    frame_keys_ = {};
}

bool UserInput::serves(std::size_t pad, Seat seat) const {
    if (seat == Seat::Solo) return true;
    // Going by the slot keeps each pad with its player when the other is unplugged.
    const bool is_first = pad % 2 == 0;
    return (seat == Seat::One) == (is_first != settings_.first_pad_is_player_two);
}

bool UserInput::is_held(const Binding& binding, Seat seat) const {
    for (std::size_t pad = 0; pad < devices_.pads.size(); ++pad) {
        for (const PadInput input : binding.pad) {
            if (devices_.pads[pad].is_down(input) && serves(pad, seat)) return true;
        }
    }
    return std::ranges::any_of(binding.keys, [this](Key key) { return keyboard().is_down(key); });
}

bool UserInput::pad_pressed(const Binding& binding, Seat seat) const {
    for (std::size_t pad = 0; pad < devices_.pads.size(); ++pad) {
        for (const PadInput input : binding.pad) {
            if (devices_.pads[pad].was_pressed(input) && serves(pad, seat)) return true;
        }
    }
    return false;
}

Binding UserInput::binding_of(Action action) const {
    // These work whatever is rebound, so that no binding can lock a player out of the menus.
    static const std::array<Binding, action_count> fixed{{
        {{Key::Up}, {PadInput::HatUp, PadInput::StickUp}},
        {{Key::Down}, {PadInput::HatDown, PadInput::StickDown}},
        {{Key::Left}, {PadInput::HatLeft, PadInput::StickLeft}},
        {{Key::Right}, {PadInput::HatRight, PadInput::StickRight}},
        {{Key::Enter, Key::Space}, {PadInput::A}},
        {{Key::Escape}, {PadInput::B}},
        {{Key::Escape, Key::Pause}, {PadInput::Start}},
    }};
    Binding binding = fixed[static_cast<std::size_t>(action)];
    if (action > Action::Confirm) return binding;

    const Binding& own = settings_.bindings.of(Seat::Solo, static_cast<Control>(action));
    const auto add_unless_fixed = [&](auto list) {
        for (const auto input : own.*list) {
            const auto has_it = [&](const Binding& other) { return lists(other.*list, input); };
            if (std::ranges::none_of(fixed, has_it)) (binding.*list).push_back(input);
        }
    };
    add_unless_fixed(&Binding::keys);
    add_unless_fixed(&Binding::pad);
    return binding;
}

void UserInput::read_actions() {
    for (std::size_t action = 0; action < action_count; ++action) {
        const Binding binding = binding_of(static_cast<Action>(action));
        ActionState& now = actions_[action];
        now.pressed = pad_pressed(binding, Seat::Solo) ||
                      std::ranges::any_of(binding.keys,
                                          [this](Key key) { return keyboard().was_pressed(key); });
        now.held_frames = !is_held(binding, Seat::Solo) ? 0 : now.pressed ? 1 : now.held_frames + 1;
    }
}

void UserInput::read_keys(Seat seat) {
    FrameKeys& frame_keys = frame_keys_[static_cast<std::size_t>(seat)];
    for (const Key key : keyboard().presses()) {
        for (const Control control : all_controls) {
            if (lists(settings_.bindings.of(seat, control).keys, key)) frame_keys.press(control);
        }
    }
    std::uint8_t held_bits = 0;
    for (const Control control : all_controls) {
        const Binding& binding = settings_.bindings.of(seat, control);
        if (pad_pressed(binding, seat)) frame_keys.press(control);
        if (is_held(binding, seat)) held_bits |= key_bit(control);
    }
    keys_[static_cast<std::size_t>(seat)] = frame_keys.next(held_bits);
}

}  // namespace panelfall
