#include "game/platform/events.hpp"

#include <cmath>
#include <utility>

namespace panelfall {
namespace {

static_assert(static_cast<int>(Key::Unknown) == sf::Keyboard::KeyCount);
static_assert(std::tuple_size_v<decltype(Devices::pads)> == sf::Joystick::Count);

Key key_of(const sf::Event& event) {
    return event.key.code < 0 ? Key::Unknown : static_cast<Key>(event.key.code);
}

std::optional<PadAxis> pad_axis_of(sf::Joystick::Axis axis) {
    switch (axis) {
        case sf::Joystick::X: return PadAxis::StickX;
        case sf::Joystick::Y: return PadAxis::StickY;
        case sf::Joystick::PovX: return PadAxis::HatX;
        case sf::Joystick::PovY: return PadAxis::HatY;
        case sf::Joystick::Z: return PadAxis::LeftTrigger;
        case sf::Joystick::R: return PadAxis::RightTrigger;
        default: return std::nullopt;
    }
}

}  // namespace

void record_event(const sf::Event& event, Viewport viewport, Devices& devices) {
    Mouse& mouse = devices.mouse;
    const auto point_at = [&](int x, int y) {
        const Point position =
            viewport.to_logical({static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
        if (std::exchange(mouse.position, position) != position) mouse.has_moved = true;
    };
    switch (event.type) {
        case sf::Event::KeyPressed: devices.keyboard.record_press(key_of(event)); break;
        case sf::Event::KeyReleased: devices.keyboard.record_release(key_of(event)); break;
        case sf::Event::TextEntered: devices.keyboard.record_text(event.text.unicode); break;
        case sf::Event::MouseMoved: point_at(event.mouseMove.x, event.mouseMove.y); break;
        case sf::Event::MouseLeft:
            if (!mouse.left.is_down) mouse.position = Mouse().position;
            break;
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased: {
            point_at(event.mouseButton.x, event.mouseButton.y);
            const bool is_down = event.type == sf::Event::MouseButtonPressed;
            if (event.mouseButton.button == sf::Mouse::Left) mouse.left.record(is_down);
            if (event.mouseButton.button == sf::Mouse::Right) mouse.right.record(is_down);
            break;
        }
        case sf::Event::MouseWheelScrolled:
            if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) {
                mouse.wheel += static_cast<int>(std::lround(event.mouseWheelScroll.delta));
            }
            break;
        case sf::Event::JoystickButtonPressed:
        case sf::Event::JoystickButtonReleased:
            devices.pads.at(event.joystickButton.joystickId)
                .record(static_cast<PadInput>(event.joystickButton.button),
                        event.type == sf::Event::JoystickButtonPressed);
            break;
        case sf::Event::JoystickMoved:
            if (const auto axis = pad_axis_of(event.joystickMove.axis)) {
                devices.pads.at(event.joystickMove.joystickId)
                    .record_axis(*axis, event.joystickMove.position / 100);
            }
            break;
        case sf::Event::JoystickConnected:
        case sf::Event::JoystickDisconnected:
            devices.pads.at(event.joystickConnect.joystickId)
                .record_connection(event.type == sf::Event::JoystickConnected);
            break;
        default: break;
    }
}

bool belongs_in_next_frame(const sf::Event& event, const Devices& devices) {
    const KeyboardState& keyboard = devices.keyboard;
    const Mouse& mouse = devices.mouse;
    const bool has_click = mouse.left.was_pressed || mouse.right.was_pressed;
    switch (event.type) {
        case sf::Event::KeyPressed:
        case sf::Event::MouseButtonPressed:
            return has_click || std::ranges::any_of(keyboard.presses(), [&](Key key) {
                       return keyboard.was_released(key);
                   });
        // A click is read where it was made, and a drag's end where the button was still down.
        case sf::Event::MouseMoved: return has_click;
        case sf::Event::MouseButtonReleased: return has_click || mouse.has_moved;
        // A quick Ctrl+Z is read while Ctrl is down.
        case sf::Event::KeyReleased:
            return key_of(event) >= Key::LeftCtrl && key_of(event) <= Key::RightMeta &&
                   !keyboard.presses().empty();
        default: return false;
    }
}

void record_pad_connections(Devices& devices) {
    for (unsigned pad = 0; pad < sf::Joystick::Count; ++pad) {
        devices.pads[pad].record_connection(sf::Joystick::isConnected(pad));
    }
}

}  // namespace panelfall
