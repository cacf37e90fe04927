#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "game/view/color.hpp"
#include "game/view/draw_list.hpp"
#include "game/view/geometry.hpp"
#include "game/view/glyph_atlas.hpp"
#include "game/view/text.hpp"

namespace panelfall {

enum class Align { Left, Centre, Right };

struct TextStyle {
    float size = 24;  ///< under 16 is hard to read in a small window
    Paint color = white;
    Align align = Align::Left;
    Weight weight = Weight::Bold;
    float outline = 0;  ///< its thickness
    Color outline_color = black;
    float max_width = 0;  ///< if set, a longer line shrinks, and at last is cut short with "…"
};

struct DrawnText {
    std::string words;
    Rect area;  ///< in logical units
};

/// Turns shapes and text, given in logical units (see `layout_area`), into a DrawList that is
/// sharp at the window's size. It needs no window. Angles are in radians, clockwise.
class Canvas {
public:
    /// Undoes a change of state at the end of its block: `const auto scope = canvas.faded(0.5F);`
    class [[nodiscard]] Scope {
    public:
        explicit Scope(Canvas& canvas) : canvas_(canvas) {}
        ~Scope() { canvas_.restore(); }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        Canvas& canvas_;
    };

    /// Lines of a paragraph are this many times the text's size apart.
    static constexpr float line_spacing = 1.3F;

    void begin(Viewport viewport, Language language);
    [[nodiscard]] const DrawList& draw_list() const { return list_; }
    [[nodiscard]] GlyphAtlas& atlas() { return atlas_; }
    /// Has every text drawn from now on appended to `log`, for tests.
    void log_text_to(std::vector<DrawnText>* log) { text_log_ = log; }

    /// The whole window, which reaches beyond `layout_area` on two sides.
    [[nodiscard]] Rect bounds() const { return viewport_.bounds(); }
    /// The size of one pixel in the present units.
    [[nodiscard]] float pixel() const { return 1 / state_.scale; }

    Scope translated(Point by);
    Scope scaled(float factor, Point about) { return scaled({factor, factor}, about); }
    Scope scaled(Point factors, Point about);
    Scope rotated(float angle, Point about);
    Scope faded(float opacity);
    /// The one thing that costs draw calls: up to four a use. It ignores rotation.
    Scope clipped(Rect area);

    /// Covers the window with an opaque gradient, faster than `rect` would.
    void fill(Color top, Color bottom);
    /// The cheapest shape, as its edges are not smoothed.
    void rect(Rect area, Paint paint);
    void rounded_rect(Rect area, float radius, Paint paint);
    /// A border just inside `area`.
    void rounded_outline(Rect area, float radius, float thickness, Paint paint);
    /// A rounded rectangle that fades out over `blur` beyond its edge.
    void shadow(Rect area, float radius, float blur, Color color);
    void circle(Point centre, float radius, Paint paint);
    void ellipse(Rect area, Paint paint);
    void ring(Point centre, float radius, float thickness, Paint paint);
    /// A stroke along a circle. Angle 0 is to the right of the centre.
    void arc(Point centre, float radius, float from, float to, float thickness, Paint paint);
    /// A disc that fades out from its centre.
    void glow(Point centre, float radius, Color color);
    /// With round ends.
    void line(Point from, Point to, float thickness, Paint paint);
    void polyline(std::span<const Point> points, float thickness, Paint paint, bool closed = false);
    /// Every corner must be in sight of their mean, as in any convex shape, star or heart.
    void polygon(std::span<const Point> corners, Paint paint);
    void polygon(std::initializer_list<Point> corners, Paint paint) {
        polygon(std::span(corners.begin(), corners.size()), paint);
    }
    /// All between a line that runs from left to right and the level `floor`, as in a graph.
    void area_under(std::span<const Point> points, float floor, Paint paint);
    /// With one tip straight up.
    void star(Point centre, float radius, float inner_radius, int tips, Paint paint);

    /// One line, whose capitals are centred on `at.y`. Returns its width.
    float text(const Text& words, Point at, const TextStyle& style);
    /// Text broken at spaces and '\n' to fit `width`, hanging from `top_left`. Returns its height.
    float paragraph(const Text& words, Point top_left, float width, const TextStyle& style);
    [[nodiscard]] float text_width(const Text& words, const TextStyle& style);
    [[nodiscard]] float paragraph_height(const Text& words, float width, const TextStyle& style);

private:
    struct State {
        // A logical point lands on the pixel origin + x * x_axis + y * y_axis.
        Point x_axis;
        Point y_axis;
        Point origin;
        float scale = 1;
        float opacity = 1;
        Rect clip;
    };
    class Shader;

    [[nodiscard]] Point place(Point point) const {
        return state_.origin + state_.x_axis * point.x + state_.y_axis * point.y;
    }
    Scope transformed(Point x_axis, Point y_axis, Point about);
    void restore();

    /// Room for a strip of `count` vertices, which `end_strip` joins to the others.
    Vertex* begin_strip(std::size_t count, Shading shading = Shading::Blended);
    void end_strip();

    /// Fills `path_` and `normals_` with the outline of a rounded rectangle.
    void trace_rounded(Rect area, float radius);
    void trace_points(std::span<const Point> points, bool closed);
    /// Fills the traced path, whose edge fades out between two distances along its normals.
    void fill_path(const Shader& shader, float solid_to, float clear_from, bool convex);
    /// Strokes the traced path between two distances along its normals.
    void stroke_path(const Shader& shader, float inner, float outer, bool closed);

    void log_text(const Text& words, Rect area);
    float measure(std::u32string_view line, Weight weight);
    std::vector<std::u32string_view> wrap(std::u32string_view words, float width,
                                          const TextStyle& style);
    float draw_line(std::u32string line, Point at, const TextStyle& style);
    void draw_glyphs(std::u32string_view line, Point pen, float size, Weight weight, float outline,
                     Paint paint);

    GlyphAtlas atlas_;
    DrawList list_;
    std::size_t used_ = 0;
    std::size_t strip_start_ = 0;
    Viewport viewport_;
    Language language_ = Language::English;
    State state_;
    std::vector<State> saved_;
    std::vector<Point> path_;
    std::vector<Point> normals_;
    std::vector<DrawnText>* text_log_ = nullptr;
};

}  // namespace panelfall
