#include "game/app/hints.hpp"

#include <map>

#include "game/view/look.hpp"

namespace panelfall {
namespace {

/// The key caps that stand for a hint's input.
struct CapsOf {
    bool on_pad;
    const Bindings& bindings;

    std::vector<Text> operator()(Action action) const {
        constexpr std::array<Shortcut, action_count> usual{{{Key::Up, PadInput::HatUp},
                                                            {Key::Down, PadInput::HatDown},
                                                            {Key::Left, PadInput::HatLeft},
                                                            {Key::Right, PadInput::HatRight},
                                                            {Key::Enter, PadInput::A},
                                                            {Key::Escape, PadInput::B},
                                                            {Key::Escape, PadInput::Start}}};
        return (*this)(usual[static_cast<std::size_t>(action)]);
    }
    std::vector<Text> operator()(Shortcut shortcut) const {
        const bool shows_pad =
            shortcut.key == Key::Unknown || (on_pad && shortcut.pad != PadInput::None);
        return {shows_pad ? label_of(shortcut.pad) : label_of(shortcut.key)};
    }
    std::vector<Text> operator()(SeatControl which) const {
        const auto cap = [&](Control control) {
            const Binding& binding = bindings.of(which.seat, control);
            return on_pad ? label_of(binding.pad.front()) : label_of(binding.keys.front());
        };
        if (which.control != Control::Up) return {cap(which.control)};
        return {cap(Control::Up), cap(Control::Left), cap(Control::Down), cap(Control::Right)};
    }
    std::vector<Text> operator()(Directions /*all*/) const { return {"↑", "←", "↓", "→"}; }
};

}  // namespace

Text label_of(Key key) {
    static const std::map<Key, Text> labels{
        {Key::Up, "↑"},
        {Key::Down, "↓"},
        {Key::Left, "←"},
        {Key::Right, "→"},
        {Key::Escape, "Esc"},
        {Key::Space, {"Space", "Leertaste"}},
        {Key::Backspace, {"Backspace", "Rücktaste"}},
        {Key::LeftShift, {"Shift", "Umschalt"}},
        {Key::RightShift, {"Right Shift", "Umschalt rechts"}},
        {Key::LeftCtrl, {"Ctrl", "Strg"}},
        {Key::RightCtrl, {"Right Ctrl", "Strg rechts"}},
        {Key::LeftAlt, "Alt"},
        {Key::RightAlt, {"Right Alt", "Alt Gr"}},
        {Key::PageUp, {"PgUp", "Bild auf"}},
        {Key::PageDown, {"PgDn", "Bild ab"}},
        {Key::Home, {"Home", "Pos1"}},
        {Key::End, {"End", "Ende"}},
        {Key::Insert, {"Ins", "Einfg"}},
        {Key::Delete, {"Del", "Entf"}},
        {Key::Comma, ","},
        {Key::Period, "."},
        {Key::Semicolon, ";"},
        {Key::Quote, "'"},
        {Key::Slash, "/"},
        {Key::Backslash, "\\"},
        {Key::LeftBracket, "["},
        {Key::RightBracket, "]"},
        {Key::Equal, "="},
        {Key::Hyphen, "–"},
    };
    const auto found = labels.find(key);
    return found == labels.end() ? Text(std::string(key_name(key))) : found->second;
}

Text label_of(PadInput input) {
    static const std::array<Text, 8> buttons{"A", "B", "X", "Y", "LB", "RB", "Select", "Start"};
    static const std::array<Text, 10> axes{"↑",
                                           "↓",
                                           "←",
                                           "→",
                                           Text{"Stick up", "Stick hoch"},
                                           Text{"Stick down", "Stick runter"},
                                           Text{"Stick left", "Stick links"},
                                           Text{"Stick right", "Stick rechts"},
                                           "LT",
                                           "RT"};
    const auto number = static_cast<std::size_t>(input);
    if (number < buttons.size()) return buttons[number];
    if (number < pad_button_count) return Text{"Button {}", "Taste {}"}.with(number + 1);
    return input == PadInput::None ? "–" : axes[number - pad_button_count];
}

Hint back_hint() {
    return {Action::Back, {"Back", "Zurück"}};
}

void HintBar::draw(Canvas& canvas, const Theme& theme, const UserInput& input,
                   const Bindings& bindings, const std::vector<Hint>& hints) {
    places_.clear();
    if (hints.empty()) return;
    constexpr float cap_gap = 3;
    constexpr float label_gap = 5;
    constexpr float padding = 12;
    const Rect window = canvas.bounds();
    const float height = layout_area.bottom() - hint_bar_top;
    const Rect bar{window.x, window.bottom() - height, window.width, height};
    const TextStyle style{.size = 18, .color = theme.text};

    std::vector<std::vector<Text>> caps;
    std::vector<float> widths;
    float total = 0;
    for (const Hint& hint : hints) {
        caps.push_back(std::visit(CapsOf{input.device() == Device::Pad, bindings}, hint.input));
        float width = 2 * padding + label_gap + canvas.text_width(hint.label, style);
        for (const Text& cap : caps.back()) width += key_cap_width(canvas, cap) + cap_gap;
        widths.push_back(width);
        total += width;
    }

    canvas.rect(bar, theme.panel.darker(0.45F).faded(0.72F));
    const Point centre = bar.centre();
    const float scale = std::min(1.F, bar.width / total);
    const auto fitted = canvas.scaled(scale, centre);
    float left = centre.x - total / 2;
    for (std::size_t index = 0; index < hints.size(); left += widths[index++]) {
        const Hint& hint = hints[index];
        if (std::holds_alternative<Action>(hint.input) ||
            std::holds_alternative<Shortcut>(hint.input)) {
            const Rect place{centre.x + (left - centre.x) * scale, bar.y, widths[index] * scale,
                             height};
            places_.emplace_back(place, hint.input);
            if (input.mouse().is_over(place)) {
                canvas.rounded_rect(Rect{left, bar.y, widths[index], height}.inset(3), 9,
                                    white.faded(0.14F));
            }
        }
        float x = left + padding;
        for (const Text& cap : caps[index]) {
            draw_key_cap(canvas, theme, {x, centre.y}, cap);
            x += key_cap_width(canvas, cap) + cap_gap;
        }
        canvas.text(hint.label, {x + label_gap, centre.y}, style);
    }
}

void HintBar::take_click(UserInput& input) const {
    for (const auto& [place, clicked] : places_) {
        if (!input.mouse().clicked(place)) continue;
        if (const auto* action = std::get_if<Action>(&clicked)) input.replace_click(*action);
        if (const auto* shortcut = std::get_if<Shortcut>(&clicked)) {
            input.replace_click(shortcut->key);
        }
    }
}

}  // namespace panelfall
