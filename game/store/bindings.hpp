#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/toolbox/key.hpp"

namespace panelfall {

/// Whose controls: the only player's, or those of one of two who share the machine.
enum class Seat : std::uint8_t { Solo, One, Two };
inline constexpr std::array all_seats{Seat::Solo, Seat::One, Seat::Two};

/// The six keys of the rules.
enum class Control : std::uint8_t { Up, Down, Left, Right, Swap, Raise };
inline constexpr std::array all_controls{Control::Up,    Control::Down, Control::Left,
                                         Control::Right, Control::Swap, Control::Raise};

// clang-format off
/// Anything on a pad that can be held. Values below 32 are its buttons by number; the first eight
/// are named as on an Xbox pad.
enum class PadInput : std::uint8_t {
    A, B, X, Y, LeftShoulder, RightShoulder, Select, Start,
    HatUp = 32, HatDown, HatLeft, HatRight, StickUp, StickDown, StickLeft, StickRight,
    LeftTrigger, RightTrigger,
    None,
};
// clang-format on
inline constexpr int pad_button_count = 32;
inline constexpr int pad_input_count = static_cast<int>(PadInput::None);

/// The name that the settings file stores, such as "Button1" or "HatUp".
[[nodiscard]] std::string pad_input_name(PadInput input);
[[nodiscard]] std::optional<PadInput> pad_input_named(std::string_view name);

struct Binding {
    std::vector<Key> keys;
    std::vector<PadInput> pad;
    bool operator==(const Binding&) const = default;
};

/// What works each control of each seat.
class Bindings {
public:
    /// The defaults.
    Bindings();

    [[nodiscard]] Binding& of(Seat seat, Control control) {
        return bindings_[static_cast<std::size_t>(seat)][static_cast<std::size_t>(control)];
    }
    [[nodiscard]] const Binding& of(Seat seat, Control control) const {
        return bindings_[static_cast<std::size_t>(seat)][static_cast<std::size_t>(control)];
    }

    /// Makes it the control's only key. A control that it is taken from, and that is left with
    /// none, gets the keys that this one had.
    void rebind(Seat seat, Control control, Key key);
    void rebind(Seat seat, Control control, PadInput input);

    bool operator==(const Bindings&) const = default;

private:
    std::array<std::array<Binding, all_controls.size()>, all_seats.size()> bindings_;
};

}  // namespace panelfall
