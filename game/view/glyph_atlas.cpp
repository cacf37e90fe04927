#include "game/view/glyph_atlas.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_GLYPH_H
#include FT_STROKER_H

#include "game/resources/resources.hpp"

namespace panelfall {

struct GlyphAtlas::Fonts {
    Fonts() {
        if (FT_Init_FreeType(&library) != 0 || FT_Stroker_New(library, &stroker) != 0) {
            throw std::runtime_error("FreeType cannot start");
        }
        faces = {open("fonts/bold.ttf"), open("fonts/medium.ttf")};
        other_scripts = open("fonts/other-scripts.ttf");
    }
    ~Fonts() {
        FT_Stroker_Done(stroker);
        FT_Done_FreeType(library);
    }
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    [[nodiscard]] FT_Face open(std::string_view name) const {
        const std::string_view bytes = resource(name);
        FT_Face face = nullptr;
        if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                               static_cast<FT_Long>(bytes.size()), 0, &face) != 0) {
            throw std::runtime_error("a built-in font cannot be read");
        }
        return face;
    }

    [[nodiscard]] FT_Face face_for(char32_t character, Weight weight) const {
        FT_Face face = faces.at(static_cast<std::size_t>(weight));
        return FT_Get_Char_Index(face, character) != 0 ? face : other_scripts;
    }

    FT_Library library = nullptr;
    FT_Stroker stroker = nullptr;
    std::array<FT_Face, 2> faces{};
    FT_Face other_scripts = nullptr;
};

GlyphAtlas::GlyphAtlas() : fonts_(std::make_unique<Fonts>()), pixels_(side * side) {
    clear();
}

GlyphAtlas::~GlyphAtlas() = default;

float GlyphAtlas::advance(char32_t character, Weight weight) {
    const auto [entry, is_new] =
        advances_.try_emplace(character << 1U | static_cast<std::uint32_t>(weight));
    if (is_new) {
        FT_Face face = fonts_->face_for(character, weight);
        if (FT_Load_Char(face, character, FT_LOAD_NO_SCALE) == 0) {
            entry->second = static_cast<float>(face->glyph->advance.x) / face->units_per_EM;
        }
    }
    return entry->second;
}

GlyphAtlas::Glyph GlyphAtlas::glyph(char32_t character, Weight weight, int pixel_size,
                                    int outline) {
    const std::uint64_t key = std::uint64_t{character} << 32U |
                              static_cast<std::uint64_t>(weight) << 24U |
                              static_cast<std::uint64_t>(pixel_size << 12 | outline);
    const auto [entry, is_new] = glyphs_.try_emplace(key);
    if (is_new) entry->second = rasterise(character, weight, pixel_size, outline);
    return entry->second;
}

void GlyphAtlas::make_room() {
    if (used_height_ > side * 3 / 4) clear();
}

std::vector<GlyphAtlas::Area> GlyphAtlas::take_changes() {
    return std::exchange(changes_, {});
}

void GlyphAtlas::clear() {
    std::fill_n(pixels_.begin(), used_height_ * side, 0);
    shelves_.clear();
    changes_.clear();
    glyphs_.clear();
    used_height_ = 0;
    const Area spot = allocate(4, 4);
    for (int row = 0; row < spot.height; ++row) std::fill_n(&pixels_[row * side], spot.width, 255);
}

GlyphAtlas::Glyph GlyphAtlas::rasterise(char32_t character, Weight weight, int pixel_size,
                                        int outline) {
    FT_Face face = fonts_->face_for(character, weight);
    FT_Glyph shape = nullptr;
    if (FT_Set_Pixel_Sizes(face, 0, pixel_size) != 0 ||
        FT_Load_Char(face, character, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0 ||
        FT_Get_Glyph(face->glyph, &shape) != 0) {
        return {};
    }
    if (outline > 0) {
        FT_Stroker_Set(fonts_->stroker, outline * 32, FT_STROKER_LINECAP_ROUND,
                       FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_StrokeBorder(&shape, fonts_->stroker, 0, 1);
    }
    const bool is_drawn = FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0;
    const std::unique_ptr<FT_GlyphRec, decltype(&FT_Done_Glyph)> owner(shape, FT_Done_Glyph);
    if (!is_drawn) return {};

    const auto& image = *reinterpret_cast<FT_BitmapGlyph>(shape);
    const int width = static_cast<int>(image.bitmap.width);
    const int height = static_cast<int>(image.bitmap.rows);
    if (width == 0) return {};
    // A clear border keeps the neighbours out when a glyph is stretched.
    const Area area = allocate(width + 2, height + 2);
    if (area.width == 0) return {};
    for (int row = 0; row < height; ++row) {
        std::copy_n(image.bitmap.buffer + row * image.bitmap.pitch, width,
                    &pixels_[(area.y + 1 + row) * side + area.x + 1]);
    }
    return {{static_cast<float>(area.x) + 0.5F, static_cast<float>(area.y) + 0.5F,
             static_cast<float>(width + 1), static_cast<float>(height + 1)},
            {static_cast<float>(image.left) - 0.5F, static_cast<float>(-image.top) - 0.5F}};
}

GlyphAtlas::Area GlyphAtlas::allocate(int width, int height) {
    auto shelf = std::find_if(shelves_.begin(), shelves_.end(), [&](const Shelf& candidate) {
        return height <= candidate.height && candidate.height <= height * 3 / 2 + 4 &&
               candidate.used + width <= side;
    });
    if (shelf == shelves_.end()) {
        const int shelf_height = height + height / 8;
        const int top = std::exchange(used_height_, std::min(side, used_height_ + shelf_height));
        if (top + shelf_height > side) return {};
        shelf = shelves_.insert(shelves_.end(), {top, shelf_height, 0});
    }
    changes_.push_back({std::exchange(shelf->used, shelf->used + width), shelf->y, width, height});
    return changes_.back();
}

}  // namespace panelfall
