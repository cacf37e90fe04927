#pragma once

#include <memory>

#include "game/view/board/board_view.hpp"

namespace panelfall {

class Context;

/// CPU against CPU, in silence, on either side of the title's menu.
class AttractMode {
public:
    explicit AttractMode(Context& context);
    ~AttractMode();

    void update();
    void draw(Canvas& canvas) const;

private:
    struct Bout;

    void start_bout();

    Context& context_;
    /// Its own, so that watching it changes no seed that the player is dealt.
    SeededRandom seeds_;
    std::array<BoardView, 2> boards_;
    std::unique_ptr<Bout> bout_;
};

}  // namespace panelfall
