#pragma once

#include "engine/rules/block.hpp"
#include "game/view/canvas.hpp"
#include "game/view/theme.hpp"

namespace panelfall {

/// The side of a cell at full size, in logical units.
inline constexpr float cell_size = 48;

/// What a block shows in place of its symbol.
enum class Face : std::uint8_t { None, Startled, Wincing, Beaten };

struct BlockPose {
    Face face = Face::None;
    float light = 0;  ///< from -1 (black) to 1 (white)
    float grey = 0;   ///< from 0 to 1
    float hop = 0;    ///< how far the symbol has jumped, from -1 (crouching) to 1
};

/// A block of a colour from 1 to 9. It stretches to fill `area`.
void draw_block(Canvas& canvas, const Theme& theme, Colour colour, Rect area, BlockPose pose = {});

/// A colour's shape alone.
void draw_symbol(Canvas& canvas, Colour colour, Point centre, float radius, Paint paint);

/// A slab in one piece, made of cells that are `cell` wide.
void draw_slab(Canvas& canvas, const Theme& theme, bool metal, Rect area, float cell = cell_size,
               BlockPose pose = {});

/// One cell of a slab that is breaking up.
void draw_slab_tile(Canvas& canvas, const Theme& theme, bool metal, Rect area, BlockPose pose = {});

}  // namespace panelfall
