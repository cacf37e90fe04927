#include "game/widgets/menu.hpp"

#include <cmath>
#include <utility>

#include "game/widgets/text_entry_screen.hpp"

namespace panelfall {
namespace {

constexpr float row_gap = 9;
constexpr Shortcut page_up{Key::PageUp, PadInput::LeftShoulder};
constexpr Shortcut page_down{Key::PageDown, PadInput::RightShoulder};

/// Of the row, or of the next one after it if it is hidden.
int position_among(const std::vector<std::size_t>& rows, std::size_t row) {
    const auto position = std::ranges::lower_bound(rows, row) - rows.begin();
    return std::min(static_cast<int>(position), static_cast<int>(rows.size()) - 1);
}

}  // namespace

MenuRow& Menu::add(MenuRow::Kind kind, Text label) {
    MenuRow& row = rows_.emplace_back();
    row.kind = kind;
    row.label = std::move(label);
    return row;
}

MenuRow& Menu::button(Text label, std::function<void()> action) {
    MenuRow& row = add(MenuRow::Kind::Button, std::move(label));
    row.action = std::move(action);
    return row;
}

MenuRow& Menu::choice(Text label, std::vector<Text> options, int& index) {
    MenuRow& row = number(std::move(label), index, 0, static_cast<int>(options.size()) - 1);
    return row.shown_by([options = std::move(options), &index] { return options.at(index); });
}

MenuRow& Menu::number(Text label, int& value, int least, int most) {
    value = std::clamp(value, least, most);
    MenuRow& row = add(MenuRow::Kind::Choice, std::move(label));
    row.get = [&value] { return value; };
    row.set = [&value](int chosen) { value = chosen; };
    row.least = least;
    row.most = most;
    return row.shown_by([&value] { return std::to_string(value); });
}

MenuRow& Menu::slider(Text label, int& value, int least, int most, int step) {
    MenuRow& row = number(std::move(label), value, least, most);
    row.kind = MenuRow::Kind::Slider;
    row.step = step;
    return row;
}

MenuRow& Menu::toggle(Text label, bool& value) {
    MenuRow& row = add(MenuRow::Kind::Toggle, std::move(label));
    row.get = [&value] { return value ? 1 : 0; };
    row.set = [&value](int chosen) { value = chosen != 0; };
    row.most = 1;
    return row;
}

MenuRow& Menu::field(Text label, std::string& value, std::size_t longest) {
    MenuRow& row = add(MenuRow::Kind::Field, std::move(label));
    row.action = [this, &row, &value, longest] {
        context_.push<TextEntryScreen>(row.label, value, longest, [&](const std::string& typed) {
            value = typed;
            if (const auto changed = row.changed) changed();
        });
    };
    return row.shown_by([&value] { return value; });
}

void Menu::clear() {
    rows_.clear();
    selected_ = 0;
    first_shown_ = 0;
    drag_ = Drag::None;
}

void Menu::select(std::size_t row) {
    const auto rows = listed();
    if (rows.empty()) return;
    const int position = position_among(rows, row);
    selected_ = rows[position];
    // The next row stays in sight, to show that the list goes on.
    const int margin = capacity() > 2 ? 1 : 0;
    first_shown_ = std::clamp(first_shown_, position + margin + 1 - capacity(), position - margin);
    first_shown_ = std::max(0, std::min(first_shown_, static_cast<int>(rows.size()) - capacity()));
}

Text Menu::help() const {
    return selected_ < rows_.size() && rows_[selected_].help ? rows_[selected_].help() : Text();
}

std::vector<Hint> Menu::hints() const {
    std::vector<Hint> hints{{Directions{}, {"Choose", "Wählen"}}};
    if (selected_ >= rows_.size()) return hints;
    const MenuRow::Kind kind = rows_[selected_].kind;
    if (kind == MenuRow::Kind::Slider) return hints;
    hints.push_back(
        {Action::Confirm, kind == MenuRow::Kind::Button ? Text{"OK"} : Text{"Change", "Ändern"}});
    return hints;
}

std::vector<std::size_t> Menu::listed() const {
    std::vector<std::size_t> rows;
    rows.reserve(rows_.size());
    std::size_t index = 0;
    for (const MenuRow& row : rows_) {
        if (!row.is_visible || row.is_visible()) rows.push_back(index);
        ++index;
    }
    return rows;
}

int Menu::capacity() const {
    return std::max(1, static_cast<int>((area_.height + row_gap) / row_height_));
}

Rect Menu::slot(int position) const {
    return {area_.x, area_.y + row_height_ * static_cast<float>(position - first_shown_),
            area_.width, row_height_ - row_gap};
}

Rect Menu::used_area() const {
    const int shown = std::min(capacity(), static_cast<int>(listed().size()));
    return {area_.x, area_.y, area_.width, row_height_ * static_cast<float>(shown) - row_gap};
}

Rect Menu::place_of(std::size_t row) const {
    const auto rows = listed();
    const int position = position_among(rows, row);
    const bool is_shown =
        position >= first_shown_ && position < first_shown_ + capacity() && rows[position] == row;
    return is_shown ? slot(position) : Rect{};
}

Rect Menu::scroll_track() const {
    return {area_.right() + 6, area_.y, 7, row_height_ * static_cast<float>(capacity()) - row_gap};
}

Rect Menu::value_area(Rect row) {
    const float width = row.width * 0.46F;
    return {row.right() - width - 8, row.y, width, row.height};
}

Rect Menu::slider_track(Rect row) {
    const Rect value = value_area(row);
    return {value.x + 14, value.centre().y - 4, value.width - 84, 8};
}

void Menu::update() {
    const auto rows = listed();
    if (rows.empty()) return;
    if (place_of(selected_).width == 0) select(selected_);
    const Mouse& mouse = context_.input().mouse();
    if (!mouse.left.is_down) drag_ = Drag::None;
    // A row's action may rebuild the menu, so it is the last thing that either of these does.
    if (mouse.left.was_pressed || mouse.wheel != 0 || drag_ != Drag::None) {
        follow_mouse(rows);
        return;
    }
    if (mouse.has_moved) follow_mouse(rows);
    follow_keys(rows);
}

void Menu::follow_keys(const std::vector<std::size_t>& rows) {
    const UserInput& input = context_.input();
    const int last = static_cast<int>(rows.size()) - 1;
    const int position = position_among(rows, selected_);
    int next = position;
    // A fresh press wraps round; a held key stops at the end.
    if (input.repeated(Action::Up)) next = next == 0 && input.pressed(Action::Up) ? last : next - 1;
    if (input.repeated(Action::Down)) {
        next = next == last && input.pressed(Action::Down) ? 0 : next + 1;
    }
    if (input.repeated(page_up)) next -= capacity();
    if (input.repeated(page_down)) next += capacity();
    if (input.pressed(Shortcut{Key::Home})) next = 0;
    if (input.pressed(Shortcut{Key::End})) next = last;
    next = std::clamp(next, 0, last);
    if (next != position) {
        select(rows[next]);
        context_.sound().play(Sound::MenuMove);
    }

    if (input.pressed(Action::Confirm)) {
        activate();
    } else if (input.repeated(Action::Left)) {
        adjust(-1, input.pressed(Action::Left));
    } else if (input.repeated(Action::Right)) {
        adjust(1, input.pressed(Action::Right));
    }
}

void Menu::follow_mouse(const std::vector<std::size_t>& rows) {
    const Mouse& mouse = context_.input().mouse();
    if (drag_ == Drag::Slider) return click(place_of(selected_));

    const int count = static_cast<int>(rows.size());
    const int hidden = std::max(0, count - capacity());
    const Rect track = scroll_track();
    if (hidden > 0 && mouse.clicked(track.inset(-6))) drag_ = Drag::ScrollBar;
    if (drag_ == Drag::ScrollBar) {
        const float along = (mouse.position.y - track.y) / track.height;
        first_shown_ = static_cast<int>(along * static_cast<float>(count)) - capacity() / 2;
    }
    first_shown_ = std::clamp(first_shown_ - mouse.wheel * (hidden > 30 ? 3 : 1), 0, hidden);
    const int end = std::min(count, first_shown_ + capacity());
    selected_ = rows[std::clamp(position_among(rows, selected_), first_shown_, end - 1)];
    if (drag_ == Drag::ScrollBar) return;

    for (int position = first_shown_; position < end; ++position) {
        if (!mouse.is_over(slot(position))) continue;
        if (std::exchange(selected_, rows[position]) != rows[position]) {
            context_.sound().play(Sound::MenuMove);
        }
        if (mouse.left.was_pressed) click(slot(position));
        return;
    }
}

void Menu::click(Rect place) {
    const MenuRow& row = rows_[selected_];
    const Mouse& mouse = context_.input().mouse();
    const Rect value = value_area(place);
    if (row.kind == MenuRow::Kind::Slider && row.is_enabled) {
        if (drag_ == Drag::None && !mouse.is_over(value)) return;
        drag_ = Drag::Slider;
        const Rect track = slider_track(place);
        const float steps = (mouse.position.x - track.x) / track.width *
                            static_cast<float>(row.most - row.least) / static_cast<float>(row.step);
        change(row.least + row.step * static_cast<int>(std::lround(steps)));
    } else if (row.kind == MenuRow::Kind::Choice && mouse.is_over(value)) {
        adjust(mouse.position.x < value.centre().x ? -1 : 1, true);
    } else {
        activate();
    }
}

void Menu::activate() {
    const MenuRow& row = rows_[selected_];
    if (!row.is_enabled) {
        context_.sound().play(Sound::MenuRefused);
    } else if (const auto action = row.action) {
        context_.sound().play(Sound::MenuConfirm);
        action();
    } else if (row.kind != MenuRow::Kind::Slider) {
        adjust(1, true);
    }
}

void Menu::adjust(int direction, bool wraps) {
    const MenuRow& row = rows_[selected_];
    if (!row.get || !row.is_enabled) return;
    int value = row.get() + direction * row.step;
    if (wraps && row.kind != MenuRow::Kind::Slider) {
        value = value < row.least ? row.most : value > row.most ? row.least : value;
    }
    change(value);
}

void Menu::change(int value) {
    const MenuRow& row = rows_[selected_];
    value = std::clamp(value, row.least, row.most);
    if (value == row.get()) return;
    row.set(value);
    context_.sound().play(Sound::MenuMove);
    if (const auto changed = row.changed) changed();
}

}  // namespace panelfall
