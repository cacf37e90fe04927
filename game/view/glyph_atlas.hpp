#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "game/view/geometry.hpp"

namespace panelfall {

enum class Weight : std::uint8_t { Bold, Medium };

/// The one texture of the game: glyphs, rasterised at the sizes in use, and a solid spot for
/// shapes.
class GlyphAtlas {
public:
    static constexpr int side = 2048;
    static constexpr Point solid_spot{2, 2};

    struct Glyph {
        Rect source;   ///< in the atlas; empty for a space
        Point offset;  ///< of its top left corner from the pen on the base line, in pixels
    };
    struct Area {
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
    };

    GlyphAtlas();
    ~GlyphAtlas();
    GlyphAtlas(const GlyphAtlas&) = delete;
    GlyphAtlas& operator=(const GlyphAtlas&) = delete;

    /// How far the pen moves, in units of the text's size.
    [[nodiscard]] float advance(char32_t character, Weight weight);
    /// `outline` widens the glyph on all sides, in half pixels.
    [[nodiscard]] Glyph glyph(char32_t character, Weight weight, int pixel_size, int outline);

    /// Starts afresh if room is getting short. Call it between frames.
    void make_room();

    /// Coverage, one byte a pixel, `side` to a row.
    [[nodiscard]] std::span<const std::uint8_t> pixels() const { return pixels_; }
    /// The areas written since the last call.
    [[nodiscard]] std::vector<Area> take_changes();

private:
    struct Fonts;
    struct Shelf {
        int y;
        int height;
        int used;
    };

    void clear();
    Glyph rasterise(char32_t character, Weight weight, int pixel_size, int outline);
    /// An empty area if the atlas is full.
    Area allocate(int width, int height);

    std::unique_ptr<Fonts> fonts_;
    std::vector<std::uint8_t> pixels_;
    std::vector<Shelf> shelves_;
    std::vector<Area> changes_;
    std::unordered_map<std::uint64_t, Glyph> glyphs_;
    std::unordered_map<std::uint32_t, float> advances_;
    int used_height_ = 0;
};

}  // namespace panelfall
