#include <cmath>

#include "game/view/canvas.hpp"

namespace panelfall {
namespace {

constexpr float capital_height = 0.7F;  // of the text's size
constexpr float most_shrinking = 0.65F;

/// Small text gets its exact size. Large text is stretched a little from one of a few sizes, so
/// that a growing card does not fill the atlas.
int raster_size(float pixels) {
    constexpr float exact_up_to = 56;
    constexpr float largest = 280;
    constexpr float steps_to_double = 5;
    if (pixels <= exact_up_to) return std::max(1, static_cast<int>(std::lround(pixels)));
    const float doublings = std::log2(std::min(pixels, largest) / exact_up_to);
    return static_cast<int>(exact_up_to *
                            std::exp2(std::ceil(doublings * steps_to_double) / steps_to_double));
}

float share_before_anchor(Align align) {
    return align == Align::Left ? 0 : align == Align::Centre ? 0.5F : 1;
}

}  // namespace

float Canvas::text(const Text& words, Point at, const TextStyle& style) {
    const float width = draw_line(to_utf32(words.in(language_)), at, style);
    log_text(words, {at.x - width * share_before_anchor(style.align), at.y - style.size / 2, width,
                     style.size});
    return width;
}

float Canvas::paragraph(const Text& words, Point top_left, float width, const TextStyle& style) {
    const std::u32string characters = to_utf32(words.in(language_));
    const float pitch = style.size * line_spacing;
    float height = 0;
    for (const std::u32string_view line : wrap(characters, width, style)) {
        draw_line(std::u32string(line),
                  top_left + Point{width * share_before_anchor(style.align), height + pitch / 2},
                  style);
        height += pitch;
    }
    log_text(words, {top_left.x, top_left.y, width, height});
    return height;
}

float Canvas::text_width(const Text& words, const TextStyle& style) {
    const float width = measure(to_utf32(words.in(language_)), style.weight) * style.size;
    return style.max_width > 0 ? std::min(width, style.max_width) : width;
}

float Canvas::paragraph_height(const Text& words, float width, const TextStyle& style) {
    const std::u32string characters = to_utf32(words.in(language_));
    return static_cast<float>(wrap(characters, width, style).size()) * style.size * line_spacing;
}

void Canvas::log_text(const Text& words, Rect area) {
    if (text_log_ == nullptr) return;
    const Point from = viewport_.to_logical(place({area.x, area.y}));
    const Point size = viewport_.to_logical(place({area.right(), area.bottom()})) - from;
    text_log_->push_back({words.in(language_), {from.x, from.y, size.x, size.y}});
}

float Canvas::measure(std::u32string_view line, Weight weight) {
    float width = 0;
    for (const char32_t character : line) width += atlas_.advance(character, weight);
    return width;
}

std::vector<std::u32string_view> Canvas::wrap(std::u32string_view words, float width,
                                              const TextStyle& style) {
    std::vector<std::u32string_view> lines;
    while (!words.empty()) {
        std::size_t end = 0;
        float used = 0;
        for (; end < words.size() && words[end] != U'\n'; ++end) {
            used += atlas_.advance(words[end], style.weight) * style.size;
            if (used <= width || end == 0) continue;
            // A word that is longer than a line, such as a path, breaks where it must.
            if (const std::size_t space = words.rfind(U' ', end); space != words.npos) end = space;
            break;
        }
        lines.push_back(words.substr(0, end));
        const bool at_gap = end < words.size() && (words[end] == U' ' || words[end] == U'\n');
        words.remove_prefix(end + (at_gap ? 1 : 0));
    }
    return lines;
}

float Canvas::draw_line(std::u32string line, Point at, const TextStyle& style) {
    for (char32_t& character : line) character = std::max(character, U' ');
    float size = style.size;
    float width = measure(line, style.weight) * size;
    if (style.max_width > 0 && width > style.max_width) {
        const float shrinking = std::max(most_shrinking, style.max_width / width);
        size *= shrinking;
        width *= shrinking;
        if (shrinking == most_shrinking) {
            width += atlas_.advance(U'…', style.weight) * size;
            for (; width > style.max_width && !line.empty(); line.pop_back()) {
                width -= atlas_.advance(line.back(), style.weight) * size;
            }
            line += U'…';
        }
    }
    const Point pen =
        at + Point{-width * share_before_anchor(style.align), size * capital_height / 2};
    if (style.outline > 0) {
        draw_glyphs(line, pen, size, style.weight, style.outline, style.outline_color);
    }
    draw_glyphs(line, pen, size, style.weight, 0, style.color);
    return width;
}

void Canvas::draw_glyphs(std::u32string_view line, Point pen, float size, Weight weight,
                         float outline, Paint paint) {
    if (size <= 0) return;
    const int pixels = raster_size(size * state_.scale);
    float unit = size / static_cast<float>(pixels);
    // Upright text of its exact size sits on whole pixels, which keeps it crisp.
    const bool is_crisp = state_.x_axis.y == 0 && state_.x_axis.x == state_.y_axis.y &&
                          std::abs(size * state_.scale - static_cast<float>(pixels)) <= 0.5F;
    if (is_crisp) unit = pixel();
    constexpr int thickest = 255;
    const int half_pixels =
        outline > 0 ? std::clamp(static_cast<int>(std::lround(2 * outline / unit)), 1, thickest)
                    : 0;
    const Color from = paint.from.faded(state_.opacity);
    const Color to = paint.to.faded(state_.opacity);
    const Point across = state_.x_axis * unit;
    const Point down = state_.y_axis * unit;
    const auto shade = [&](float below_base_line) {
        return from.mixed(to, 1 + below_base_line * unit / (size * capital_height));
    };

    for (const char32_t character : line) {
        const GlyphAtlas::Glyph glyph = atlas_.glyph(character, weight, pixels, half_pixels);
        Point origin = place(pen);
        pen.x += atlas_.advance(character, weight) * size;
        const Rect source = glyph.source;
        if (source.width == 0) continue;
        if (is_crisp) origin = {std::floor(origin.x + 0.5F), std::floor(origin.y + 0.5F)};
        const Point corner = origin + across * glyph.offset.x + down * glyph.offset.y;
        const Point lower_corner = corner + down * source.height;
        const Color top = shade(glyph.offset.y);
        const Color bottom = shade(glyph.offset.y + source.height);
        Vertex* out = begin_strip(4, Shading::Textured);
        out[0] = {corner, top, {source.x, source.y}};
        out[1] = {corner + across * source.width, top, {source.right(), source.y}};
        out[2] = {lower_corner, bottom, {source.x, source.bottom()}};
        out[3] = {lower_corner + across * source.width, bottom, {source.right(), source.bottom()}};
        end_strip();
    }
}

}  // namespace panelfall
