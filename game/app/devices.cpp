#include "game/app/devices.hpp"

namespace panelfall {

void Pad::record_connection(bool connected) {
    *this = {};
    is_connected_ = connected;
}

void Pad::record(PadInput input, bool down) {
    if (down && !is_down(input)) pressed_.set(static_cast<int>(input));
    down_.set(static_cast<int>(input), down);
}

void Pad::record_axis(PadAxis axis, float position) {
    // The gap between the two thresholds keeps a stick that hovers there from stuttering.
    const auto tilt = [this](PadInput input, float amount) {
        record(input, amount > (is_down(input) ? 0.4F : 0.6F));
    };
    const auto both_ways = [&](PadInput negative, PadInput positive) {
        tilt(negative, -position);
        tilt(positive, position);
    };
    switch (axis) {
        case PadAxis::StickX: both_ways(PadInput::StickLeft, PadInput::StickRight); break;
        case PadAxis::StickY: both_ways(PadInput::StickUp, PadInput::StickDown); break;
        case PadAxis::HatX: both_ways(PadInput::HatLeft, PadInput::HatRight); break;
        case PadAxis::HatY: both_ways(PadInput::HatUp, PadInput::HatDown); break;
        case PadAxis::LeftTrigger: tilt(PadInput::LeftTrigger, position); break;
        case PadAxis::RightTrigger: tilt(PadInput::RightTrigger, position); break;
    }
}

void Devices::end_frame() {
    keyboard.end_frame();
    mouse = {mouse.position, false, {mouse.left.is_down}, {mouse.right.is_down}, 0};
    for (Pad& pad : pads) pad.end_frame();
}

void Devices::let_go() {
    keyboard.clear();
    mouse = {mouse.position, false, {}, {}, 0};
    for (Pad& pad : pads) pad.record_connection(pad.is_connected());
}

}  // namespace panelfall
