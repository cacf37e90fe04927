#include "game/app/frame_keys.hpp"

namespace panelfall {

void FrameKeys::press(Control control) {
    constexpr std::size_t most_waiting = 8;
    if (waiting_.size() < most_waiting) waiting_.push_back(control);
}

std::uint8_t FrameKeys::next(std::uint8_t held) {
    std::erase_if(directions_, [held](Control control) { return (held & key_bit(control)) == 0; });
    std::uint8_t direction = directions_.empty() ? 0 : key_bit(directions_.back());
    std::uint8_t others = held & key_bit(Control::Raise);
    if (std::erase(waiting_, Control::Raise) > 0) others |= key_bit(Control::Raise);

    if (!waiting_.empty() && waiting_.front() != Control::Swap) {
        const Control pressed = waiting_.front();
        // Two taps in a row would read as one hold without a frame between them.
        direction = key_bit(pressed) & ~sent_;
        if (direction != 0) {
            waiting_.pop_front();
            std::erase(directions_, pressed);
            directions_.push_back(pressed);
        }
    }
    // The rules move the cursor before they swap, so a swap may share the frame of a move.
    if (!waiting_.empty() && waiting_.front() == Control::Swap) {
        waiting_.pop_front();
        others |= key_bit(Control::Swap);
    }
    sent_ = direction | others;
    return sent_;
}

}  // namespace panelfall
