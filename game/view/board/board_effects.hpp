#pragma once

#include <vector>

#include "engine/rules/block.hpp"
#include "game/view/board/board_look.hpp"
#include "game/view/canvas.hpp"

namespace panelfall {

/// What flies over a well: particles and cards. Each is drawn from its age alone, so a game that is
/// rebuilt after seeking looks the same. Places are in the well's own units.
class BoardEffects {
public:
    /// No effect lasts longer.
    static constexpr Frame longest = 70;

    /// A block's pop. `strength` grows with the chain.
    void add_burst(Point at, Colour colour, int strength);
    /// Where a slab hits the ground, from `left` for `width`.
    void add_dust(Point left, float width);
    void add_chain_card(Point at, int chain);
    void add_size_card(Point at, int size);

    void advance();
    void clear() { effects_.clear(); }
    void draw(Canvas& canvas, const BoardLook& look) const;

private:
    /// In the order of drawing.
    enum class Kind { Dust, Burst, SizeCard, ChainCard };
    struct Effect {
        Kind kind;
        Point at;
        int amount;
        Colour colour = no_colour;
        Frame age = 0;
    };

    void add(const Effect& effect);

    std::vector<Effect> effects_;
};

/// The colour of a chain's card, which heats up with the count.
[[nodiscard]] Color chain_color(const Theme& theme, int chain);

}  // namespace panelfall
