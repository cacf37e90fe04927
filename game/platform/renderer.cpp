#include "game/platform/renderer.hpp"

#include <cstddef>
#include <stdexcept>

#include <SFML/Graphics/Vertex.hpp>

namespace panelfall {

// SFML only passes the address of the vertices on to OpenGL, so ours need no copying.
static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
              offsetof(Vertex, color) == offsetof(sf::Vertex, color) &&
              offsetof(Vertex, source) == offsetof(sf::Vertex, texCoords));

Renderer::Renderer() {
    if (!texture_.create(GlyphAtlas::side, GlyphAtlas::side)) {
        throw std::runtime_error("the graphics driver cannot make a texture");
    }
    texture_.setSmooth(true);
}

void Renderer::render(Canvas& canvas, sf::RenderTarget& target) {
    upload_changes(canvas.atlas());
    const DrawList& list = canvas.draw_list();
    const sf::Vector2f size(target.getSize());
    for (const Batch& batch : list.batches) {
        const Rect clip = batch.clip;
        if (clip.width <= 0 || clip.height <= 0) continue;
        sf::View view({clip.x, clip.y, clip.width, clip.height});
        view.setViewport(
            {clip.x / size.x, clip.y / size.y, clip.width / size.x, clip.height / size.y});
        target.setView(view);
        sf::RenderStates states(batch.shading == Shading::Opaque ? sf::BlendNone : sf::BlendAlpha);
        if (batch.shading == Shading::Textured) states.texture = &texture_;
        target.draw(reinterpret_cast<const sf::Vertex*>(&list.vertices[batch.first]), batch.count,
                    sf::TriangleStrip, states);
    }
}

void Renderer::upload_changes(GlyphAtlas& atlas) {
    const auto coverage = atlas.pixels();
    for (const GlyphAtlas::Area& area : atlas.take_changes()) {
        upload_.clear();
        for (int y = area.y; y < area.y + area.height; ++y) {
            for (int x = area.x; x < area.x + area.width; ++x) {
                upload_.push_back({255, 255, 255, coverage[y * GlyphAtlas::side + x]});
            }
        }
        texture_.update(reinterpret_cast<const sf::Uint8*>(upload_.data()), area.width, area.height,
                        area.x, area.y);
    }
}

}  // namespace panelfall
