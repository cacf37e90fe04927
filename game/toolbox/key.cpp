#include "game/toolbox/key.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace panelfall {
namespace {

// clang-format off
constexpr auto key_names = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "Escape", "LeftCtrl", "LeftShift", "LeftAlt", "LeftMeta",
    "RightCtrl", "RightShift", "RightAlt", "RightMeta",
    "Menu", "LeftBracket", "RightBracket", "Semicolon", "Comma", "Period", "Quote", "Slash",
    "Backslash", "Grave", "Equal", "Hyphen", "Space", "Enter", "Backspace", "Tab",
    "PageUp", "PageDown", "End", "Home", "Insert", "Delete",
    "Add", "Subtract", "Multiply", "Divide", "Left", "Right", "Up", "Down",
    "Numpad0", "Numpad1", "Numpad2", "Numpad3", "Numpad4",
    "Numpad5", "Numpad6", "Numpad7", "Numpad8", "Numpad9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "F13", "F14", "F15",
    "Pause", "Unknown",
});
// clang-format on
static_assert(key_names.size() == key_count);

}  // namespace

std::string_view key_name(Key key) {
    return key_names[static_cast<std::size_t>(key)];
}

std::optional<Key> key_named(std::string_view name) {
    const auto same_letter = [](unsigned char a, unsigned char b) {
        return std::tolower(a) == std::tolower(b);
    };
    for (std::size_t i = 0; i < static_cast<std::size_t>(Key::Unknown); ++i) {
        if (std::ranges::equal(key_names[i], name, same_letter)) return static_cast<Key>(i);
    }
    return std::nullopt;
}

}  // namespace panelfall
