#pragma once

#include "game/app/context.hpp"
#include "game/view/board/pointer_drag.hpp"

namespace panelfall {

/// A person as a source of inputs: a seat's keys and pad, and the mouse once it presses on the
/// well.
class HumanPlayer {
public:
    explicit HumanPlayer(Seat seat = Seat::Solo) : seat_(seat) {}

    /// Call once for each frame, before the step. Of the keys, a pointer's stack takes only raise.
    [[nodiscard]] Input input(const Context& context, const BoardView& view, const Stack& stack);

    /// The method that suits what the player does in this frame, if that tells.
    [[nodiscard]] std::optional<InputMethod> reaches_for(const Context& context,
                                                         const BoardView& view) const;

    [[nodiscard]] Seat seat() const { return seat_; }
    [[nodiscard]] std::vector<Hint> hints() const;

private:
    Seat seat_;
    PointerDrag drag_;
    bool has_mouse_ = false;
};

}  // namespace panelfall
