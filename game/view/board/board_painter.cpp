// The part of BoardView that draws.

#include <cmath>

#include "game/view/board/board_view.hpp"
#include "game/view/easing.hpp"

namespace panelfall {
namespace {

constexpr Rect whole_well{0, 0, well_width, well_height};
constexpr float landing_frames = 12;
/// A column that reaches this row bounces.
constexpr int alarm_row = visible_rows - 2;

/// Wider and lower by `amount`, or narrower and higher, on the same footing.
Rect squashed(Rect area, float amount) {
    const float wider = area.width * amount / 2;
    const float lower = area.height * amount;
    return {area.x - wider / 2, area.y + lower, area.width + wider, area.height - lower};
}

}  // namespace

/// Draws one frame of a board, in the well's own units.
class BoardView::Painter {
public:
    Painter(const BoardView& view, Canvas& canvas, const BoardLook& look, const Stack& stack)
        : options_(view.options),
          memory_(view.memory_),
          effects_(view.effects_),
          canvas_(canvas),
          look_(look),
          theme_(look.theme),
          stack_(stack),
          grid_(stack.grid()),
          now_(stack.frame() - 1),
          is_running_(memory_.frames_ended == 0),
          is_lost_(stack.has_lost() && options_.shows_loss),
          floor_(on_a_pixel(cell_area(0, 1, stack).y)) {}

    void draw() const {
        const auto shaken = canvas_.translated({0, shake()});
        draw_well();
        {
            const auto inside = canvas_.clipped(whole_well);
            draw_preview();
            for (const Slab& slab : grid_.slabs()) draw_slab_of(slab);
            const Cells shown = (grid_.blocks() - grid_.popped()) & Cells::up_to(visible_rows + 1);
            for (const Cell cell : shown - grid_.swapping()) draw_block_on(cell);
            for (const Cell cell : shown& grid_.swapping()) draw_swapping(cell);
            if (options_.clear_line) draw_clear_line(*options_.clear_line);
            if (look_.combo_overlay) draw_combos();
        }
        draw_frame();
        effects_.draw(canvas_, look_);
        if (options_.cursor && !is_lost_) draw_cursor();
    }

private:
    [[nodiscard]] float on_a_pixel(float length) const {
        return std::round(length / canvas_.pixel()) * canvas_.pixel();
    }
    [[nodiscard]] Rect area_of(int row, int column) const {
        return {cell_size * (column - 1), floor_ - cell_size * row, cell_size, cell_size};
    }
    [[nodiscard]] Rect area_of(Cell cell) const { return area_of(cell.row(), cell.column()); }
    /// From -1 to 1 and back, every `period` frames.
    [[nodiscard]] float wave(int period, int shift = 0) const {
        const Frame time = stack_.frame() + memory_.frames_ended + shift;
        return std::sin(2 * half_turn * (time % period) / period);
    }
    [[nodiscard]] Frame since_touched(Cell cell) const {
        return memory_.clock - memory_.touched_at[cell.index()];
    }
    [[nodiscard]] bool is_alarmed() const {
        return options_.alarm && is_running_ && is_in_danger(stack_);
    }
    [[nodiscard]] float flash() const {
        if (look_.reduce_flashing) return 0.45F;
        return now_ / 3 % 2 == 0 ? 0.8F : 0.15F;
    }
    /// A lost board turns to stone from the top down.
    [[nodiscard]] BlockPose pose_on(int row) const {
        const int frames = memory_.frames_ended - 3 * (visible_rows - row);
        if (!is_lost_ || frames <= 0) return {};
        return {.face = Face::Beaten, .grey = 0.85F * ease_out(frames / 12.F)};
    }

    [[nodiscard]] float shake() const {
        const int left =
            is_lost_ ? 36 - memory_.frames_ended : stack_.shake() - memory_.frames_ended;
        if (left <= 0 || look_.reduce_shake) return 0;
        return on_a_pixel(std::min(left, 50) * 0.17F * std::sin(left * 0.85F));
    }

    void draw_well() const {
        canvas_.shadow(whole_well.inset(-well_frame).moved({0, 5}), 18, 18, black.faded(0.4F));
        canvas_.rect(whole_well.inset(-2), vertical(theme_.well.faded(0.86F), theme_.well));
        for (int column = 2; column <= board_columns; column += 2) {
            canvas_.rect({cell_size * (column - 1), 0, cell_size, well_height},
                         vertical(white.faded(0.012F), white.faded(0.04F)));
        }
        if (is_alarmed()) {
            const float beat = look_.reduce_flashing ? 0 : wave(48);
            canvas_.rect({0, 0, well_width, 4 * cell_size},
                         vertical(theme_.bad.faded(0.4F + 0.14F * beat), theme_.bad.faded(0)));
        }
    }

    void draw_frame() const {
        Color color = theme_.frame;
        if (is_alarmed()) {
            color =
                color.mixed(theme_.bad, look_.reduce_flashing ? 0.8F : 0.75F + 0.25F * wave(48));
        }
        if (is_lost_) color = color.mixed(theme_.panel_edge, memory_.frames_ended / 40.F);
        const Rect outside = whole_well.inset(-well_frame);
        canvas_.rounded_outline(outside, 16, well_frame - 1,
                                vertical(color.lighter(0.15F), color.darker(0.35F)));
        canvas_.rounded_outline(outside, 16, 2, vertical(white.faded(0.6F), white.faded(0.1F)));
        canvas_.rounded_outline(whole_well.inset(-3), 8, 3, color.darker(0.72F));
    }

    void draw_preview() const {
        for (int column = 1; column <= board_columns; ++column) {
            const Colour colour = stack_.preview()[column - 1];
            if (colour == no_colour) continue;
            draw_block(canvas_, theme_, colour, area_of(0, column),
                       {.light = -0.58F, .grey = pose_on(0).grey});
        }
    }

    void draw_block_on(Cell cell) const {
        BlockPose pose = pose_on(cell.row());
        Rect area = area_of(cell);
        const Colour colour = grid_.colour(cell);
        if (pose.face == Face::None) {
            switch (grid_.phase(cell)) {
                case Phase::Hovering:
                    pose = {.light = 0.14F, .hop = 0.6F};
                    area = squashed(area, -0.03F);
                    break;
                case Phase::Dropping:
                    canvas_.rect(
                        {area.x + 7, area.y - cell_size, cell_size - 14, cell_size},
                        vertical(theme_.block(colour).faded(0), theme_.block(colour).faded(0.35F)));
                    pose.hop = 1;
                    area = squashed(area, -0.12F);
                    break;
                case Phase::Flashing:
                    pose = grid_.frames_left(cell, now_) > stack_.level().face
                               ? BlockPose{.light = flash()}
                               : BlockPose{.face = Face::Startled, .light = 0.22F};
                    break;
                case Phase::Popping:
                    pose = {.face = Face::Wincing, .light = 0.1F};
                    area = area.inset(2);
                    break;
                default: settle(cell, area, pose); break;
            }
        }
        draw_block(canvas_, theme_, colour, area, pose);
    }

    /// A resting block squashes when it has just landed, and bounces in a high column.
    void settle(Cell cell, Rect& area, BlockPose& pose) const {
        if (const float time = since_touched(cell) / landing_frames; time < 1) {
            const float spring = (1 - time) * std::cos(time * 7);
            area = squashed(area, 0.17F * spring);
            pose.hop = -spring;
            return;
        }
        if (!options_.alarm || !is_running_) return;
        const Cells column = Cells::columns(cell.column(), cell.column());
        if (((grid_.occupied() - grid_.falling_slab_cells()) & column).top_row() < alarm_row)
            return;
        const bool is_stopped = stack_.stop() > 0 || stack_.freeze() > 0;
        if (grid_.is_topped_out() && !is_stopped) {
            pose.hop = -1;
        } else {
            pose.hop = is_stopped ? 0.4F * wave(40) : wave(20, cell.row());
            area.y -= 1.5F * std::max(pose.hop, 0.F);
        }
    }

    void draw_swapping(Cell cell) const {
        const float to_go = static_cast<float>(grid_.frames_left(cell, now_)) / swap_frames;
        const bool leftwards = memory_.swapping_leftwards.contains(cell);
        // One passes in front of the other.
        const float bulge = std::sin(to_go * half_turn) * (leftwards ? 2.5F : -2.5F);
        draw_block(canvas_, theme_, grid_.colour(cell),
                   area_of(cell).moved({(leftwards ? to_go : -to_go) * cell_size, 0}).inset(bulge),
                   {.light = leftwards ? -0.1F : 0.12F});
    }

    void draw_slab_of(const Slab& slab) const {
        if (slab.bottom > visible_rows) return;
        // However high it reaches, its face stays in sight.
        const int top = std::min(slab.top(), visible_rows + 1);
        const auto draw_from = [&](int bottom, const BlockPose& pose) {
            if (bottom > top) return;
            const Rect corner = area_of(top, slab.left);
            draw_slab(canvas_, theme_, slab.metal,
                      {corner.x, corner.y, cell_size * slab.width, cell_size * (top - bottom + 1)},
                      cell_size, pose);
        };
        if (slab.phase != SlabPhase::Matched) return draw_from(slab.bottom, pose_on(slab.bottom));
        if (since_touched(slab.cells().lowest()) < stack_.level().flash) {
            return draw_from(slab.bottom, {.face = Face::Startled, .light = 0.7F * flash()});
        }
        draw_from(slab.bottom + 1, {.face = Face::Wincing});
        const Cells revealed = grid_.revealed(now_, stack_.level());
        for (const Cell cell : slab.cells() & Cells::up_to(top)) {
            if (!revealed.contains(cell)) {
                canvas_.rect(area_of(cell), theme_.well);
                draw_slab_tile(canvas_, theme_, slab.metal, area_of(cell), {.light = 0.12F});
            } else if (cell.row() == slab.bottom) {
                draw_block(canvas_, theme_, grid_.colour(cell), area_of(cell), {.light = 0.14F});
            }
        }
    }

    void draw_clear_line(int row) const {
        if (row < 0) return;
        const float level = area_of(row, 1).y;
        canvas_.rect({0, level - 5, well_width, 10}, black.faded(0.75F));
        for (int square = 0; square < 2 * 36; ++square) {
            if ((square + square / 36) % 2 != 0) continue;
            canvas_.rect({8.F * (square % 36), square < 36 ? level - 4 : level, 8, 4}, white);
        }
        const Rect tag = Rect::around({well_width / 2, level}, 76, 20);
        canvas_.rounded_rect(tag.inset(-2), 12, black.faded(0.75F));
        canvas_.rounded_rect(tag, 10, theme_.accent);
        canvas_.text({"CLEAR", "ZIEL"}, tag.centre(),
                     {.size = 16, .color = theme_.on_accent, .align = Align::Centre});
    }

    void draw_combos() const {
        const std::array colors{white, theme_.accent, theme_.good, theme_.bad};
        int count = 0;
        for (const Combo& combo : grid_.combos()) {
            const Color color = colors[count % colors.size()];
            const Cells cells = combo.tracked() & Cells::visible();
            // Each further Combo lies further in, since several can track one block.
            draw_outline(cells, 3.F * (count++ % 3), color);
            if (cells.empty()) continue;
            const Rect corner = area_of((cells & Cells::row(cells.top_row())).lowest());
            const Rect tag{corner.x, corner.y, 32, 20};
            canvas_.rounded_rect(tag, 5, color);
            canvas_.text(
                fmt::format("x{}", combo.cascades() + 1), tag.centre(),
                {.size = 16, .color = theme_.well, .align = Align::Centre, .max_width = 30});
        }
    }

    void draw_outline(Cells cells, float inset, Color color) const {
        constexpr float line = 3;
        for (const Cell cell : cells) {
            const Rect whole = area_of(cell);
            const Rect core = whole.inset(inset);
            canvas_.rect(whole, color.faded(0.14F));
            const auto edge = [&](Cells covered, Rect stroke) {
                if (!covered.contains(cell)) canvas_.rect(stroke, color);
            };
            edge(cells.down(), {whole.x, core.y, cell_size, line});
            edge(cells.up(), {whole.x, core.bottom() - line, cell_size, line});
            edge(cells.right(), {core.x, whole.y, line, cell_size});
            edge(cells.left(), {core.right() - line, whole.y, line, cell_size});
        }
    }

    void draw_cursor() const {
        const Position at = stack_.cursor().position();
        if (!at.is_somewhere()) return;
        const Frame since_refused = memory_.clock - memory_.refused_at;
        const Color color = theme_.bad.mixed(theme_.cursor, since_refused / 14.F);
        Rect area = area_of(at.row, at.column);
        if (stack_.input_method() == InputMethod::Keys) area.width *= 2;
        area = area.inset(-1.5F - wave(56));
        draw_brackets(area, 8.5F, 1.7F, black.faded(0.8F));
        draw_brackets(area, 5, 0, color);
    }

    void draw_brackets(Rect area, float thickness, float overhang, Color color) const {
        const float arm = 14 + overhang;
        for (const float across : {-1.F, 1.F}) {
            const float y = area.centre().y + across * area.height / 2;
            for (const float along : {-1.F, 1.F}) {
                const Point corner{area.centre().x + along * area.width / 2, y};
                const auto at = [&](float x, float down) {
                    return corner - Point{x * along, down * across};
                };
                canvas_.polyline(
                    std::array{at(0, arm), at(0, 6), at(1.8F, 1.8F), at(6, 0), at(arm, 0)},
                    thickness, color);
            }
            if (area.width < 1.5F * cell_size) continue;
            const Point middle{area.centre().x, y};
            canvas_.polyline(std::array{middle - Point{arm - 4, 0}, middle + Point{arm - 4, 0}},
                             thickness, color);
            canvas_.polyline(
                std::array{middle - Point{0, 2 * across}, middle - Point{0, (arm - 4) * across}},
                thickness, color);
        }
    }

    const Options& options_;
    const Memory& memory_;
    const BoardEffects& effects_;
    Canvas& canvas_;
    const BoardLook& look_;
    const Theme& theme_;
    const Stack& stack_;
    const Grid& grid_;
    /// The last frame played.
    const Frame now_;
    const bool is_running_;
    const bool is_lost_;
    /// The top of the preview row.
    const float floor_;
};

void BoardView::draw(Canvas& canvas, const BoardLook& look, const Stack& stack) const {
    const auto moved = canvas.translated(top_left_);
    const auto sized = canvas.scaled(scale_, {});
    Painter(*this, canvas, look, stack).draw();
}

}  // namespace panelfall
