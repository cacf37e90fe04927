#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "game/view/canvas.hpp"

namespace panelfall {

/// Hands a canvas's frame to SFML, one draw call a batch.
class Renderer {
public:
    Renderer();

    void render(Canvas& canvas, sf::RenderTarget& target);

private:
    void upload_changes(GlyphAtlas& atlas);

    sf::Texture texture_;
    std::vector<Color> upload_;
};

}  // namespace panelfall
