#pragma once

#include <optional>

#include "game/app/context.hpp"
#include "game/screens/editor/draft.hpp"
#include "game/view/board/board_view.hpp"

namespace panelfall {

/// The editor's board and palette, and the painting with mouse, keys or pad.
class Easel {
public:
    /// The first nine are the colours.
    enum class Brush : std::uint8_t { FirstColour = 1, Slab = 10, Metal, Eraser };

    static constexpr Shortcut previous_brush{Key::Q, PadInput::LeftShoulder};
    static constexpr Shortcut next_brush{Key::E, PadInput::RightShoulder};

    Easel(Context& context, Draft draft);

    /// Without `has_keys` it follows only the mouse and the palette's shortcuts.
    void update(bool has_keys);
    void draw(Canvas& canvas, bool has_keys) const;

    /// As it was after the last finished stroke, with nothing in the air.
    [[nodiscard]] const Draft& draft() const { return draft_; }
    /// A step that can be undone.
    void change(Draft draft);
    void undo();

    [[nodiscard]] Cell cursor() const { return cursor_; }
    [[nodiscard]] bool is_painting() const { return stroke_.has_value(); }
    [[nodiscard]] Rect place_of(Cell cell) const { return view_.place_of(cell, shown_); }
    [[nodiscard]] static Rect place_of(Brush brush);

private:
    struct Stroke {
        Brush brush;
        Cell start;
        Draft draft;
    };

    void pick_brush();
    void follow_keys();
    void follow_mouse();
    void move_to(Cell target);
    void begin_stroke(Brush brush);
    void apply_stroke();
    void end_stroke();
    void draw_palette(Canvas& canvas) const;

    Context& context_;
    Draft draft_;
    std::vector<Draft> history_;
    std::optional<Stroke> stroke_;
    Brush brush_ = Brush::FirstColour;
    Cell cursor_{Row{1}, Column{1}};
    Stack shown_;
    BoardView view_{{292, 62}};
};

}  // namespace panelfall
