#pragma once

#include "game/view/board/board_view.hpp"

namespace panelfall {

/// Turns a mouse into the inputs of a stack whose method is `InputMethod::Pointer`. A block that is
/// held follows the mouse along its row, a swap at a time, however fast the mouse moves.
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

private:
    enum class Grip { None, Taking, Block, Gap };

    [[nodiscard]] Position take(const Stack& stack);
    [[nodiscard]] Position follow(const Stack& stack, bool is_down);

    Grip grip_ = Grip::None;
    Position pressed_at_;
    int target_column_ = 0;
};

}  // namespace panelfall
