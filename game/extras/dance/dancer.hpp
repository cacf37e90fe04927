#pragma once

#include <array>
#include <cstdint>

#include "game/toolbox/seconds.hpp"
#include "game/view/canvas.hpp"

namespace panelfall {

/// A figure made of blocks, who eases from pose to pose and bobs to the beat.
class Dancer {
public:
    /// The first four are in the order of `Arrow`.
    enum class Move : std::uint8_t { Left, Down, Up, Right, Idle, Cheer, Stumble, Slump };

    /// The head, the hips, both hands and both feet, measured from the floor under the dancer.
    using Pose = std::array<Point, 6>;

    Dancer();

    /// Taking the present move again gives a hop, so that every step shows.
    void take(Move move);
    void advance(Seconds elapsed);
    [[nodiscard]] Move move() const { return move_; }

    void draw(Canvas& canvas, Point floor, float beat, Color shirt, Color head) const;

private:
    void draw_face(Canvas& canvas, Point centre) const;

    Move move_ = Move::Idle;
    Pose pose_;
};

}  // namespace panelfall
