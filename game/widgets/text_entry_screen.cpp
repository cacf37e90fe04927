#include "game/widgets/text_entry_screen.hpp"

#include "game/view/look.hpp"

namespace panelfall {
namespace {

constexpr std::u32string_view small_characters =
    U"abcdefghijklmnopqrstuvwxyzäöüß.:-_/!1234567890[]";
constexpr std::u32string_view large_characters =
    U"ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜß.:-_/?1234567890()";
constexpr int entry_columns = 12;
constexpr int character_keys = static_cast<int>(small_characters.size());
constexpr int entry_cells = character_keys + entry_columns;

/// The last row. Each of its keys covers several cells.
enum class WideKey { Shift, Space, Erase, Done };
constexpr int wide_key_cells = 3;

constexpr Rect entry_panel{116, 110, 728, 470};
constexpr Shortcut erase_shortcut{Key::Backspace, PadInput::X};
constexpr Shortcut done_shortcut{Key::Enter, PadInput::Start};

int first_cell_of_key(int index) {
    return index < character_keys ? index : index - index % wide_key_cells;
}

}  // namespace

TextEntryScreen::TextEntryScreen(Context& context, Text prompt, std::string_view initial,
                                 std::size_t longest, Accept accept)
    : Screen(context),
      prompt_(std::move(prompt)),
      entered_(to_utf32(initial)),
      longest_(longest),
      accept_(std::move(accept)),
      is_capital_(initial.empty()) {}

void TextEntryScreen::update() {
    const UserInput& input = context().input();
    for (const char32_t character : input.keyboard().typed()) type(character);
    if (input.repeated(erase_shortcut)) erase();
    if (input.pressed(done_shortcut)) return finish();
    if (input.pressed(Action::Back)) {
        context().sound().play(Sound::MenuBack);
        return context().pop();
    }
    // On a keyboard, the keys that work menus are letters to be typed.
    if (input.device() == Device::Pad) {
        move_selection();
        if (input.pressed(Action::Confirm)) return press(selected_);
    }
    for (int index = 0; index < entry_cells; ++index) {
        if (key_at(index).clicked(input)) return press(index);
    }
}

void TextEntryScreen::move_selection() {
    const UserInput& input = context().input();
    const int from = first_cell_of_key(selected_);
    if (input.repeated(Action::Up)) selected_ += entry_cells - entry_columns;
    if (input.repeated(Action::Down)) selected_ += entry_columns;
    selected_ %= entry_cells;
    const int stride = selected_ < character_keys ? 1 : wide_key_cells;
    int column = selected_ % entry_columns;
    if (input.repeated(Action::Left)) column += entry_columns - stride;
    if (input.repeated(Action::Right)) column += stride;
    selected_ += column % entry_columns - selected_ % entry_columns;
    if (first_cell_of_key(selected_) != from) context().sound().play(Sound::MenuMove);
}

void TextEntryScreen::press(int index) {
    if (index < character_keys) {
        type(character_at(index));
        is_capital_ = false;
        return;
    }
    switch (static_cast<WideKey>((index - character_keys) / wide_key_cells)) {
        case WideKey::Shift: is_capital_ = !is_capital_; break;
        case WideKey::Space: type(U' '); break;
        case WideKey::Erase: erase(); break;
        case WideKey::Done: finish(); break;
    }
}

void TextEntryScreen::type(char32_t character) {
    const bool has_room = entered_.size() < longest_;
    if (has_room) entered_ += character;
    context().sound().play(has_room ? Sound::Cursor : Sound::MenuRefused);
}

void TextEntryScreen::erase() {
    if (entered_.empty()) return;
    entered_.pop_back();
    context().sound().play(Sound::Cursor);
}

void TextEntryScreen::finish() {
    context().sound().play(Sound::MenuConfirm);
    context().pop();
    accept_(entered());
}

char32_t TextEntryScreen::character_at(int index) const {
    return (is_capital_ ? large_characters : small_characters)[index];
}

Button TextEntryScreen::key_at(int index) const {
    constexpr float pitch = 56;
    const int cell = first_cell_of_key(index);
    const int row = cell / entry_columns;
    Rect area{entry_panel.x + 31 + pitch * static_cast<float>(cell % entry_columns),
              entry_panel.y + 168 + pitch * static_cast<float>(row), pitch - 6, pitch - 9};
    if (index < character_keys) return {area, to_utf8(std::u32string(1, character_at(index)))};
    static const std::array<Text, 4> labels{"abc / ABC", Text{"Space", "Leerzeichen"},
                                            Text{"Delete", "Löschen"}, Text{"Done", "Fertig"}};
    area.width += pitch * (wide_key_cells - 1);
    return {area, labels.at((index - character_keys) / wide_key_cells)};
}

void TextEntryScreen::draw(Canvas& canvas) const {
    const Theme& theme = context().theme();
    draw_veil(canvas);
    draw_panel(canvas, theme, entry_panel);
    canvas.text(prompt_, {entry_panel.centre().x, entry_panel.y + 42},
                {.size = 32, .color = theme.text, .align = Align::Centre, .max_width = 660});

    const Rect box{entry_panel.x + 31, entry_panel.y + 80, entry_panel.width - 62, 62};
    canvas.rounded_rect(box, 12, theme.panel.darker(0.45F));
    canvas.rounded_outline(box, 12, 2, theme.accent);
    const float width = canvas.text(entered(), {box.x + 20, box.centre().y},
                                    {.size = 30, .color = theme.text, .max_width = box.width - 46});
    canvas.rounded_rect({box.x + 23 + width, box.y + 14, 3, box.height - 28}, 1.5F, theme.accent);

    const bool shows_selection = context().input().device() == Device::Pad;
    for (int index = 0; index < entry_cells; ++index) {
        if (index != first_cell_of_key(index)) continue;
        key_at(index).draw(canvas, context(),
                           shows_selection && index == first_cell_of_key(selected_));
    }
}

std::vector<Hint> TextEntryScreen::hints() const {
    std::vector<Hint> hints{{erase_shortcut, {"Delete", "Löschen"}},
                            {done_shortcut, {"Done", "Fertig"}},
                            {Action::Back, {"Cancel", "Abbrechen"}}};
    if (context().input().device() == Device::Pad) {
        hints.insert(hints.begin(), {Action::Confirm, {"Type", "Tippen"}});
    }
    return hints;
}

}  // namespace panelfall
