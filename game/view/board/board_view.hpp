#pragma once

#include <memory>
#include <optional>

#include "engine/rules/stack.hpp"
#include "game/view/board/block_art.hpp"
#include "game/view/board/board_effects.hpp"

namespace panelfall {

class Mixer;
struct Signals;

inline constexpr float well_width = board_columns * cell_size;
inline constexpr float well_height = visible_rows * cell_size;
/// The frame reaches this far beyond the well.
inline constexpr float well_frame = 10;

/// Whether the stack is so high that its player should be alarmed.
[[nodiscard]] bool is_in_danger(const Stack& stack);

/// One Stack in its framed well, with its effects and sounds. It never changes the stack. A frame:
///
///     stack.step(input, log);
///     signals.publish(frame, log);  // or session.step(inputs)
///     view.update(stack, &context.sound());
///
/// `draw` alone is enough for a board that stands still.
class BoardView {
public:
    struct Options {
        bool cursor = true;
        /// Whether high columns bounce and sound the alarm. A board that never rises has no need.
        bool alarm = true;
        /// Whether a lost stack turns to stone. Online, a loss may not be confirmed yet.
        bool shows_loss = true;
        /// Stage clear: a line along the top of this row.
        std::optional<int> clear_line{};
    };

    /// `top_left` is that of row 12, column 1. The default centres the well over the hint bar.
    explicit BoardView(Point top_left = {336, 78}, float scale = 1);
    ~BoardView();

    /// Hears one player's events from now on, in place of those that it heard before.
    void listen(Signals& signals, int player = 0);
    /// Moves the effects on by a frame, and starts those of the events heard since the last call.
    /// Go on calling it when the game has ended. With no mixer it is silent.
    void update(const Stack& stack, Mixer* mixer = nullptr);
    /// Forgets all effects, as after undoing or seeking.
    void clear();

    void draw(Canvas& canvas, const BoardLook& look, const Stack& stack) const;

    /// The rows 1 to 12, in the layout.
    [[nodiscard]] Rect well() const;
    [[nodiscard]] Rect place_of(Cell cell, const Stack& stack) const;
    /// Nowhere outside rows 1 to 12.
    [[nodiscard]] Position position_at(Point point, const Stack& stack) const;

    Options options;

private:
    class Painter;
    struct Hearing;

    /// What the Stack does not keep, and the picture needs. Times are on the view's own clock.
    struct Memory {
        /// Long after the time 0 at which nothing has happened.
        Frame clock = 1000;
        /// When a block landed on the cell, or a slab there was matched.
        std::array<Frame, Cell::index_count> touched_at{};
        Cells swapping_leftwards;
        Cells revealed;
        int cells_turned = 0;
        Frame refused_at = 0;
        Frame stack_frame = -1;
        /// The frames for which the stack has not been stepped.
        Frame frames_ended = 0;
        bool in_danger = false;
        bool raising = false;
    };

    /// In the well's own units, with the rise.
    [[nodiscard]] static Rect cell_area(int row, int column, const Stack& stack);
    void remember(const Event& event, const Stack& stack);
    void show_cards(const Stack& stack);
    void watch_slabs(const Stack& stack, Mixer* mixer);
    [[nodiscard]] float pan() const;

    Point top_left_;
    float scale_;
    Memory memory_;
    BoardEffects effects_;
    std::unique_ptr<Hearing> hearing_;
};

}  // namespace panelfall
