#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace panelfall {

// clang-format off
/// The keys of a keyboard. The order is SFML's, so that the window converts with a cast.
enum class Key : std::uint8_t {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
    Escape, LeftCtrl, LeftShift, LeftAlt, LeftMeta, RightCtrl, RightShift, RightAlt, RightMeta,
    Menu, LeftBracket, RightBracket, Semicolon, Comma, Period, Quote, Slash, Backslash, Grave,
    Equal, Hyphen, Space, Enter, Backspace, Tab, PageUp, PageDown, End, Home, Insert, Delete,
    Add, Subtract, Multiply, Divide, Left, Right, Up, Down,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, Pause,
    Unknown,  ///< any other key, such as Ö
};
// clang-format on

inline constexpr std::size_t key_count = static_cast<std::size_t>(Key::Unknown) + 1;

/// The name that settings files store, such as "A", "7" or "LeftShift". It never changes.
[[nodiscard]] std::string_view key_name(Key key);

/// The reverse of `key_name`, in any letter case. `Key::Unknown` cannot be named.
[[nodiscard]] std::optional<Key> key_named(std::string_view name);

}  // namespace panelfall
