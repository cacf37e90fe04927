#include "game/screens/editor/easel.hpp"

#include "game/view/look.hpp"
#include "game/widgets/board_look.hpp"

namespace panelfall {
namespace {

using Brush = Easel::Brush;

constexpr int brush_count = static_cast<int>(Brush::Eraser);
constexpr Rect palette_panel{36, 52, 224, 596};
constexpr std::array<Key, brush_count> brush_keys{Key::Num1, Key::Num2, Key::Num3, Key::Num4,
                                                  Key::Num5, Key::Num6, Key::Num7, Key::Num8,
                                                  Key::Num9, Key::G,    Key::M,    Key::Num0};

bool paints_slabs(Brush brush) {
    return brush == Brush::Slab || brush == Brush::Metal;
}

Text brush_name(Brush brush) {
    if (brush == Brush::Slab) return {"Slab", "Platte"};
    if (brush == Brush::Metal) return {"Metal slab", "Metallplatte"};
    if (brush == Brush::Eraser) return {"Eraser", "Radierer"};
    if (static_cast<Colour>(brush) == shock_colour) return {"Shock block", "Schockblock"};
    if (static_cast<Colour>(brush) == colourless) return {"Colourless", "Farblos"};
    return "Block";
}

Text brush_help(Brush brush) {
    if (paints_slabs(brush)) {
        return {"Hold and drag from corner to corner.", "Halten und von Ecke zu Ecke ziehen."};
    }
    if (brush == Brush::Eraser) {
        return {"The right mouse button erases too.", "Die rechte Maustaste radiert auch."};
    }
    if (static_cast<Colour>(brush) == colourless) {
        return {"It never matches, and may stay.", "Passt zu nichts und darf liegen bleiben."};
    }
    return {"What you paint falls when you let go.", "Gemaltes fällt beim Loslassen."};
}

void draw_brush(Canvas& canvas, const Theme& theme, Brush brush, Rect area) {
    if (paints_slabs(brush)) {
        draw_slab(canvas, theme, brush == Brush::Metal, area, area.width);
    } else if (brush == Brush::Eraser) {
        const Rect cross = area.inset(area.width / 3);
        canvas.rounded_outline(area.inset(1), 9, 2, theme.dim_text);
        canvas.line({cross.x, cross.y}, {cross.right(), cross.bottom()}, 5, theme.dim_text);
        canvas.line({cross.x, cross.bottom()}, {cross.right(), cross.y}, 5, theme.dim_text);
    } else {
        draw_block(canvas, theme, static_cast<Colour>(brush), area);
    }
}

}  // namespace

Easel::Easel(Context& context, Draft draft)
    : context_(context), draft_(std::move(draft)), shown_(draft_.grid(), {}) {
    view_.options = {.cursor = false, .alarm = false};
}

Rect Easel::place_of(Brush brush) {
    const int index = static_cast<int>(brush) - 1;
    const int row = index / 3;
    return {palette_panel.x + 20 + 66 * static_cast<float>(index % 3),
            palette_panel.y + 84 + 92 * static_cast<float>(row), 52, 52};
}

void Easel::update(bool has_keys) {
    const UserInput& input = context_.input();
    pick_brush();
    if (has_keys) follow_keys();
    follow_mouse();
    if (!input.held(Action::Confirm) && !input.mouse().left.is_down &&
        !input.mouse().right.is_down) {
        end_stroke();
    }
}

void Easel::change(Draft draft) {
    constexpr std::size_t most_undo_steps = 1000;
    stroke_.reset();
    if (draft != draft_) {
        if (history_.size() == most_undo_steps) history_.erase(history_.begin());
        history_.push_back(std::exchange(draft_, std::move(draft)));
    }
    shown_ = Stack(draft_.grid(), {});
}

void Easel::undo() {
    context_.sound().play(history_.empty() ? Sound::MenuRefused : Sound::Undo);
    if (history_.empty()) return;
    draft_ = history_.back();
    history_.pop_back();
    change(draft_);
}

void Easel::pick_brush() {
    const UserInput& input = context_.input();
    int number = static_cast<int>(brush_);
    if (input.repeated(next_brush)) number = number % brush_count + 1;
    if (input.repeated(previous_brush)) number = (number + brush_count - 2) % brush_count + 1;
    for (int i = 1; i <= brush_count; ++i) {
        if (input.mouse().clicked(place_of(static_cast<Brush>(i)).inset(-6)) ||
            input.pressed(Shortcut{brush_keys[i - 1]})) {
            number = i;
        }
    }
    if (std::exchange(brush_, static_cast<Brush>(number)) != brush_) {
        context_.sound().play(Sound::MenuMove);
    }
}

void Easel::follow_keys() {
    const UserInput& input = context_.input();
    const auto axis = [&](Action more, Action less) {
        return (input.repeated(more) ? 1 : 0) - (input.repeated(less) ? 1 : 0);
    };
    const Cell target{
        Row{std::clamp(cursor_.row() + axis(Action::Up, Action::Down), 1, visible_rows)},
        Column{std::clamp(cursor_.column() + axis(Action::Right, Action::Left), 1, board_columns)}};
    if (target != cursor_) context_.sound().play(Sound::Cursor);
    move_to(target);

    if (input.pressed(Action::Confirm)) begin_stroke(brush_);
    if (input.pressed(Shortcut{Key::Delete}) || input.pressed(Shortcut{Key::Backspace})) {
        begin_stroke(Brush::Eraser);
    }
}

void Easel::follow_mouse() {
    const Mouse& mouse = context_.input().mouse();
    const Position pointed = view_.position_at(mouse.position, shown_);
    if (!pointed.is_somewhere()) return;
    if (mouse.has_moved || mouse.left.was_pressed || mouse.right.was_pressed)
        move_to(pointed.cell());
    if (mouse.left.was_pressed) begin_stroke(brush_);
    if (mouse.right.was_pressed) begin_stroke(Brush::Eraser);
}

void Easel::move_to(Cell target) {
    const auto towards = [](int from, int to) { return from + std::clamp(to - from, -1, 1); };
    // A cell at a time, so that a quick stroke leaves no gaps.
    while (cursor_ != target) {
        cursor_ = {Row{towards(cursor_.row(), target.row())},
                   Column{towards(cursor_.column(), target.column())}};
        apply_stroke();
    }
}

void Easel::begin_stroke(Brush brush) {
    end_stroke();
    stroke_ = {brush, cursor_, draft_};
    apply_stroke();
}

void Easel::apply_stroke() {
    if (!stroke_) return;
    const Brush brush = stroke_->brush;
    if (paints_slabs(brush)) {
        stroke_->draft = draft_;
        stroke_->draft.paint_slab(stroke_->start, cursor_, brush == Brush::Metal);
    } else {
        stroke_->draft.paint(cursor_,
                             brush == Brush::Eraser ? no_colour : static_cast<Colour>(brush));
    }
    shown_ = Stack(stroke_->draft.grid(), {});
    context_.sound().play(Sound::Paint, {.level = static_cast<int>(brush)});
}

void Easel::end_stroke() {
    if (!stroke_) return;
    Draft painted = stroke_->draft;
    if (painted.settle()) context_.sound().play(Sound::Land);
    change(std::move(painted));
}

void Easel::draw(Canvas& canvas, bool has_keys) const {
    const Theme& theme = context_.theme();
    draw_palette(canvas);
    view_.draw(canvas, board_look(context_), shown_);
    const Grid& grid = shown_.grid();
    for (const Cell cell : Cells::visible() - grid.occupied()) {
        canvas.circle(place_of(cell).centre(), 2, theme.dim_text.faded(0.3F));
    }
    // These will match as soon as play begins.
    for (const Cell cell : grid.lines()) {
        canvas.rounded_outline(place_of(cell), 9, 3, white.faded(0.85F));
    }
    if (!has_keys) return;
    const Rect cursor = place_of(cursor_);
    if (!stroke_ && !grid.occupied().contains(cursor_)) {
        const auto ghost = canvas.faded(0.45F);
        draw_brush(canvas, theme, brush_, cursor.inset(7));
    }
    canvas.rounded_outline(cursor.inset(-4), 12, 6, black.faded(0.6F));
    canvas.rounded_outline(cursor.inset(-3), 11, 4, theme.accent);
}

void Easel::draw_palette(Canvas& canvas) const {
    const Theme& theme = context_.theme();
    const float middle = palette_panel.centre().x;
    draw_panel(canvas, theme, palette_panel);
    canvas.text("Editor", {middle, 94}, {.size = 34, .color = theme.text, .align = Align::Centre});
    for (int i = 1; i <= brush_count; ++i) {
        const auto brush = static_cast<Brush>(i);
        const Rect area = place_of(brush);
        if (brush == brush_) canvas.rounded_outline(area.inset(-6), 14, 4, theme.accent);
        draw_brush(canvas, theme, brush, area);
        canvas.text(std::string(key_name(brush_keys[i - 1])), {area.centre().x, area.bottom() + 18},
                    {.size = 16, .color = theme.dim_text, .align = Align::Centre});
    }
    canvas.text(brush_name(brush_), {middle, 530},
                {.size = 23, .color = theme.accent, .align = Align::Centre});
    canvas.paragraph(brush_help(brush_), {palette_panel.x + 16, 552}, palette_panel.width - 32,
                     {.size = 18, .color = theme.dim_text, .align = Align::Centre});
}

}  // namespace panelfall
