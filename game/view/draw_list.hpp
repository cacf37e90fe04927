#pragma once

#include <cstddef>
#include <vector>

#include "game/view/color.hpp"
#include "game/view/geometry.hpp"

namespace panelfall {

struct Vertex {
    Point position;  ///< in pixels of the window
    Color color;
    Point source;  ///< in pixels of the glyph atlas
};

/// The most that a batch needs. Each costs more a pixel than the one before, which tells where
/// OpenGL runs in software.
enum class Shading { Opaque, Blended, Textured };

/// One draw call: a triangle strip, in which repeated vertices join the shapes.
struct Batch {
    std::size_t first = 0;
    std::size_t count = 0;
    Rect clip;  ///< in whole pixels
    Shading shading = Shading::Textured;
};

/// A finished frame, for the platform to hand to the graphics card.
struct DrawList {
    std::vector<Vertex> vertices;  ///< only those that a batch names are in use
    std::vector<Batch> batches;
};

}  // namespace panelfall
