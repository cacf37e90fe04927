#pragma once

#include "game/view/board/board_view.hpp"

namespace panelfall {

/// Turns a mouse into a stack's inputs. A block that is held follows the mouse along its row, a
/// swap at a time, however fast the mouse moves. For a stack that takes keys, it walks the cursor
/// there.
class PointerDrag {
public:
    struct Hand {
        Point position;
        bool was_pressed = false;  ///< in this frame
        bool is_down = false;
        bool raises = false;
    };

    /// Call once for each frame, before the step.
    [[nodiscard]] Input input(const BoardView& view, const Stack& stack, const Hand& hand);
    void let_go() { held_ = {}; }

private:
    void keep_hold(const Stack& stack, bool is_down);
    /// The left cell of the next swap on the way to the mouse.
    [[nodiscard]] Position next_swap() const;
    [[nodiscard]] bool may_swap_now(const Stack& stack) const;
    void move_on() { held_.column += target_column_ > held_.column ? 1 : -1; }
    [[nodiscard]] Position point(const Stack& stack);
    [[nodiscard]] std::uint8_t press_keys(const Stack& stack);

    Position held_;
    bool holds_block_ = false;
    bool has_pointed_ = false;
    int rows_added_ = 0;
    int target_column_ = 0;
};

}  // namespace panelfall
