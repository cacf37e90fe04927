#include "game/toolbox/keyboard_state.hpp"

#include <algorithm>

namespace panelfall {
namespace {

bool is_printable(char32_t character) {
    const bool is_control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    const bool is_surrogate = character >= 0xD800 && character < 0xE000;
    return !is_control && !is_surrogate && character <= 0x10FFFF;
}

}  // namespace

void KeyboardState::record_press(Key key) {
    // A key's text arrives right after its press.
    ignoring_text_ = ignored_[index(key)];
    if (ignoring_text_ || is_down(key)) return;
    down_.set(index(key));
    presses_.push_back(key);
}

void KeyboardState::record_release(Key key) {
    ignored_.reset(index(key));
    ignoring_text_ = false;
    if (!is_down(key)) return;
    down_.reset(index(key));
    released_.set(index(key));
}

void KeyboardState::record_text(char32_t character) {
    if (is_printable(character) && !is_shortcut_down() && !ignoring_text_) typed_ += character;
}

bool KeyboardState::was_pressed(Key key) const {
    return std::ranges::find(presses_, key) != presses_.end();
}

bool KeyboardState::is_shortcut_down() const {
    return either(Key::LeftMeta, Key::RightMeta) ||
           (either(Key::LeftCtrl, Key::RightCtrl) && !either(Key::LeftAlt, Key::RightAlt));
}

void KeyboardState::end_frame() {
    released_.reset();
    presses_.clear();
    typed_.clear();
}

void KeyboardState::clear_until_released() {
    ignored_ |= down_;
    down_.reset();
    end_frame();
}

}  // namespace panelfall
