#include "game/store/bindings.hpp"

#include <utility>

#include <boost/algorithm/string/predicate.hpp>

namespace panelfall {
namespace {

template <typename Source>
void take_over(Source input, std::vector<Source>& taker,
               const std::vector<std::vector<Source>*>& rivals) {
    const std::vector<Source> former = std::exchange(taker, {input});
    for (std::vector<Source>* rival : rivals) {
        if (rival != &taker && std::erase(*rival, input) > 0 && rival->empty()) *rival = former;
    }
}

}  // namespace

std::string pad_input_name(PadInput input) {
    constexpr std::array names{"HatUp",       "HatDown",     "HatLeft",   "HatRight",
                               "StickUp",     "StickDown",   "StickLeft", "StickRight",
                               "LeftTrigger", "RightTrigger"};
    const int number = static_cast<int>(input);
    return number < pad_button_count ? "Button" + std::to_string(number + 1)
                                     : names.at(number - pad_button_count);
}

std::optional<PadInput> pad_input_named(std::string_view name) {
    for (int number = 0; number < pad_input_count; ++number) {
        const auto input = static_cast<PadInput>(number);
        if (boost::iequals(pad_input_name(input), name)) return input;
    }
    return std::nullopt;
}

Bindings::Bindings() {
    const auto set = [this](Control control, const std::vector<PadInput>& pad,
                            std::vector<Key> solo, std::vector<Key> one, std::vector<Key> two) {
        of(Seat::Solo, control) = {std::move(solo), pad};
        of(Seat::One, control) = {std::move(one), pad};
        of(Seat::Two, control) = {std::move(two), pad};
    };
    using Pad = PadInput;
    set(Control::Up, {Pad::HatUp, Pad::StickUp}, {Key::Up, Key::W}, {Key::W}, {Key::Up});
    set(Control::Down, {Pad::HatDown, Pad::StickDown}, {Key::Down, Key::S}, {Key::S}, {Key::Down});
    set(Control::Left, {Pad::HatLeft, Pad::StickLeft}, {Key::Left, Key::A}, {Key::A}, {Key::Left});
    set(Control::Right, {Pad::HatRight, Pad::StickRight}, {Key::Right, Key::D}, {Key::D},
        {Key::Right});
    set(Control::Swap, {Pad::A, Pad::B}, {Key::Space, Key::X}, {Key::Space, Key::X, Key::G},
        {Key::Enter, Key::L});
    set(Control::Raise, {Pad::RightShoulder, Pad::LeftShoulder},
        {Key::Z, Key::LeftShift, Key::RightShift}, {Key::LeftShift, Key::Z, Key::H},
        {Key::RightShift, Key::K});
}

void Bindings::rebind(Seat seat, Control control, Key key) {
    std::vector<std::vector<Key>*> rivals;
    for (const Seat other : all_seats) {
        // Two players share the keyboard; the solo keys are never in use beside theirs.
        if ((other == Seat::Solo) != (seat == Seat::Solo)) continue;
        for (const Control each : all_controls) rivals.push_back(&of(other, each).keys);
    }
    take_over(key, of(seat, control).keys, rivals);
}

void Bindings::rebind(Seat seat, Control control, PadInput input) {
    std::vector<std::vector<PadInput>*> rivals;
    rivals.reserve(all_controls.size());
    for (const Control each : all_controls) rivals.push_back(&of(seat, each).pad);
    take_over(input, of(seat, control).pad, rivals);
}

}  // namespace panelfall
