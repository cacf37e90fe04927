#include "game/view/canvas.hpp"

#include <cmath>
#include <numbers>

#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

/// The pixels that a frame's triangles cover, each weighted by its opacity.
double ink(const DrawList& list) {
    double total = 0;
    for (const Batch& batch : list.batches) {
        for (std::size_t index = batch.first; index + 2 < batch.first + batch.count; ++index) {
            const Vertex* const corners = &list.vertices[index];
            const Point one = corners[1].position - corners[0].position;
            const Point other = corners[2].position - corners[0].position;
            const int alpha =
                corners[0].color.alpha + corners[1].color.alpha + corners[2].color.alpha;
            total += std::abs(one.x * other.y - one.y * other.x) / 2 * alpha / (3 * 255);
        }
    }
    return total;
}

}  // namespace

TEST_CASE("the layout area is whole and centred in a window of any shape") {
    const Viewport viewport =
        GENERATE(Viewport{640, 480}, Viewport{1920, 1080}, Viewport{500, 900});
    CHECK(viewport.bounds().inset(-0.01F).intersection(layout_area) == layout_area);
    const Point middle = viewport.to_logical({viewport.width / 2.F, viewport.height / 2.F});
    CHECK(middle.x == Approx(480));
    CHECK(middle.y == Approx(360));
    CHECK(viewport.to_logical(viewport.to_pixel({12, 700})).y == Approx(700));
}

TEST_CASE("shapes cover their area once, at any scale") {
    constexpr double pi = std::numbers::pi;
    const int scale = GENERATE(1, 3);
    Canvas canvas;
    const auto area_of = [&](const auto& draw) {
        canvas.begin({960 * scale, 720 * scale}, Language::English);
        draw();
        return Approx(ink(canvas.draw_list()) / (scale * scale)).epsilon(0.02);
    };
    CHECK(area_of([&] { canvas.circle({99, 99}, 40, white); }) == pi * 1600);
    CHECK(area_of([&] { canvas.ellipse({0, 0, 80, 40}, white); }) == pi * 800);
    CHECK(area_of([&] { canvas.ring({99, 99}, 40, 4, white); }) == pi * 320);
    CHECK(area_of([&] { canvas.arc({99, 99}, 40, 0, pi, 4, white); }) == pi * 160);
    CHECK(area_of([&] { canvas.rounded_rect({5, 5, 80, 40}, 10, white); }) == 2800 + pi * 100);
    CHECK(area_of([&] { canvas.line({0, 0}, {60, 80}, 10, white); }) == 1000 + pi * 25);
    CHECK(area_of([&] { canvas.polygon({{0, 0}, {90, 0}, {0, 60}}, white); }) == 2700);
    CHECK(area_of([&] { canvas.polygon({{0, 0}, {0, 60}, {90, 0}}, white); }) == 2700);
    CHECK(area_of([&] { canvas.star({99, 99}, 80, 30, 4, white); }) == 4800 * std::sqrt(2));
    CHECK(area_of([&] {
              const auto doubled = canvas.scaled(2, {50, 50});
              const auto turned = canvas.rotated(1, {10, 20});
              const auto half = canvas.faded(0.5F);
              canvas.rect({0, 0, 10, 10}, white);
          }) == 200);
}

TEST_CASE("shapes and text share a draw call, and a clip adds two") {
    Canvas canvas;
    canvas.begin({1920, 1440}, Language::English);
    canvas.text("Score", {10, 10}, {.outline = 2});
    canvas.circle({50, 50}, 20, white);
    {
        const auto moved = canvas.translated({100, 0});
        const auto clipped = canvas.clipped({0, 10, 50, 60});
        canvas.rect(layout_area, white);
    }
    canvas.rect(layout_area, white);
    REQUIRE(canvas.draw_list().batches.size() == 3);
    CHECK(canvas.draw_list().batches[1].clip == Rect{200, 20, 100, 120});
}

TEST_CASE("text keeps to its width") {
    Canvas canvas;
    canvas.begin({}, Language::German);
    const float natural = canvas.text({"Go", "Größenwahn Привет"}, {}, {});
    CHECK(natural > 4 * canvas.text_width("Go", {}));
    CHECK(canvas.text("Größenwahn Привет", {}, {.max_width = natural - 9}) == Approx(natural - 9));
    CHECK(canvas.text(std::string(500, 'W') + "\xFF", {}, {.max_width = 100}) <= 100);

    const auto lines = [&](const std::string& words, float width) {
        return std::lround(canvas.paragraph(words, {}, width, {.size = 10}) / 13);
    };
    const float two_words = canvas.text_width("ab ab", {.size = 10}) + 1;
    CHECK(lines("ab ab ab ab ab", two_words) == 3);
    CHECK(lines("ab\n\nab", two_words) == 3);
    CHECK(lines("abab", 1) == 4);
}

TEST_CASE("text of ever new sizes goes on being drawn") {
    Canvas canvas;
    for (int size = 200; size < 400; size += 4) {
        canvas.begin({}, Language::English);
        canvas.text("ABCD", {}, {.size = 1.F * size, .outline = size / 20.F});
        REQUIRE(canvas.draw_list().batches.front().count == 8 * 6);
    }
}

TEST_CASE("a Text fills in both languages, and a name stays text") {
    const Text line = Text{"{} wins {}", "{} gewinnt {}"}.with("{0}", Text{"again", "wieder"});
    CHECK(line.in(Language::English) == "{0} wins again");
    CHECK(line.in(Language::German) == "{0} gewinnt wieder");
}

}  // namespace panelfall
