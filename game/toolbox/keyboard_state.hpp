#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "game/toolbox/key.hpp"

namespace panelfall {

/// The window records its key events here. The loop asks its questions, then calls `end_frame`.
class KeyboardState {
public:
    void record_press(Key key);
    void record_release(Key key);
    void record_text(char32_t character);

    [[nodiscard]] bool is_down(Key key) const { return down_[index(key)]; }
    /// Went down in this frame, even if it is up again. Auto-repeat is no press.
    [[nodiscard]] bool was_pressed(Key key) const;
    [[nodiscard]] bool was_released(Key key) const { return released_[index(key)]; }
    /// This frame's presses, in order.
    [[nodiscard]] const std::vector<Key>& presses() const { return presses_; }
    /// This frame's printable characters, in order, auto-repeat included.
    [[nodiscard]] const std::u32string& typed() const { return typed_; }

    [[nodiscard]] bool is_shift_down() const { return either(Key::LeftShift, Key::RightShift); }
    /// Ctrl or Meta is held. Ctrl with Alt does not count, because that is AltGr.
    [[nodiscard]] bool is_shortcut_down() const;

    /// Forgets presses, releases and text. Held keys stay.
    void end_frame();
    /// Forgets all: for a window that has lost focus, and will not hear of releases.
    void clear() { *this = {}; }
    /// Forgets all, and ignores the auto-repeat of keys held now until they are released, so that
    /// a key held through the intro neither presses nor types afterwards.
    void clear_until_released();

private:
    static std::size_t index(Key key) { return static_cast<std::size_t>(key); }
    [[nodiscard]] bool either(Key a, Key b) const { return is_down(a) || is_down(b); }

    std::bitset<key_count> down_;
    std::bitset<key_count> released_;
    std::bitset<key_count> ignored_;
    std::vector<Key> presses_;
    std::u32string typed_;
    bool ignoring_text_ = false;
};

}  // namespace panelfall
