#pragma once

#include <deque>
#include <functional>

#include "game/app/context.hpp"

namespace panelfall {

/// One row of a Menu. Its adding call returns it, to set the optional parts.
struct MenuRow {
    enum class Kind { Button, Choice, Slider, Toggle, Field };

    Kind kind = Kind::Button;
    Text label;
    std::function<void()> action;  ///< a button's
    /// What stands on the right: a row's value, or any detail beside a button's label.
    std::function<Text()> detail;
    std::function<Text()> help;  ///< one line about the row, shown while it is selected
    std::function<bool()> is_visible;
    std::function<void()> changed;
    bool is_enabled = true;

    // Of a choice, slider or toggle:
    std::function<int()> get;
    std::function<void(int)> set;
    int least = 0;
    int most = 0;
    int step = 1;

    MenuRow& explained(const Text& line) {
        return explained_by([line] { return line; });
    }
    MenuRow& explained_by(std::function<Text()> line) { return help = std::move(line), *this; }
    MenuRow& showing(const Text& words) {
        return shown_by([words] { return words; });
    }
    MenuRow& shown_by(std::function<Text()> words) { return detail = std::move(words), *this; }
    MenuRow& visible_if(std::function<bool()> test) { return is_visible = std::move(test), *this; }
    MenuRow& on_change(std::function<void()> call) { return changed = std::move(call), *this; }
    MenuRow& enabled(bool is) { return is_enabled = is, *this; }
};

/// A column of rows that scrolls when it must, for keys, pad and mouse. Rows change the variables
/// that they are given, which must outlive the menu, and first bring them into range.
class Menu {
public:
    Menu(Context& context, Rect area, float row_height = 56)
        : context_(context), area_(area), row_height_(row_height) {}

    MenuRow& button(Text label, std::function<void()> action);
    MenuRow& choice(Text label, std::vector<Text> options, int& index);
    /// A choice among the numbers from `least` to `most`.
    MenuRow& number(Text label, int& value, int least, int most);
    MenuRow& slider(Text label, int& value, int least, int most, int step = 1);
    MenuRow& toggle(Text label, bool& value);
    /// Opens a screen to type in, which a pad or the mouse can work too.
    MenuRow& field(Text label, std::string& value, std::size_t longest);
    /// Safe to call from a row's action.
    void clear();

    void update();
    void draw(Canvas& canvas) const;
    [[nodiscard]] std::vector<Hint> hints() const;

    /// Counts all rows in the order of adding, hidden ones too.
    [[nodiscard]] std::size_t selected() const { return selected_; }
    void select(std::size_t row);
    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] const MenuRow& row(std::size_t index) const { return rows_.at(index); }
    /// The selected row's help.
    [[nodiscard]] Text help() const;

    void set_area(Rect area) { area_ = area; }
    /// The part of its area that the rows fill.
    [[nodiscard]] Rect used_area() const;
    /// Where a row is now; empty if it is hidden or scrolled out of sight.
    [[nodiscard]] Rect place_of(std::size_t row) const;

private:
    enum class Drag { None, Slider, ScrollBar };

    MenuRow& add(MenuRow::Kind kind, Text label);
    /// The indices of the rows that are not hidden.
    [[nodiscard]] std::vector<std::size_t> listed() const;
    [[nodiscard]] int capacity() const;
    [[nodiscard]] Rect slot(int position) const;
    [[nodiscard]] Rect scroll_track() const;
    [[nodiscard]] static Rect value_area(Rect row);
    [[nodiscard]] static Rect slider_track(Rect row);

    void follow_keys(const std::vector<std::size_t>& rows);
    void follow_mouse(const std::vector<std::size_t>& rows);
    void click(Rect place);
    void activate();
    void adjust(int direction, bool wraps);
    void change(int value);
    void draw_row(Canvas& canvas, const MenuRow& row, Rect place, bool highlighted) const;

    Context& context_;
    Rect area_;
    float row_height_;
    std::deque<MenuRow> rows_;
    std::size_t selected_ = 0;
    int first_shown_ = 0;  ///< a position among the listed rows
    Drag drag_ = Drag::None;
};

}  // namespace panelfall
