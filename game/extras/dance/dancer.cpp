#include "game/extras/dance/dancer.hpp"

#include <cmath>

namespace panelfall {
namespace {

enum Joint : std::uint8_t { Head, Hips, LeftHand, RightHand, LeftFoot, RightFoot };

// clang-format off
constexpr std::array<Dancer::Pose, 8> dance_poses{{
    {{{-44, -194}, {-8, -80},  {-150, -176}, {26, -100},  {-52, -8},  {52, -8}}},   // Left
    {{{0, -150},   {0, -40},   {-84, -42},   {84, -42},   {-56, -8},  {56, -8}}},   // Down
    {{{0, -238},   {0, -118},  {-66, -262},  {66, -262},  {-22, -34}, {22, -34}}},  // Up
    {{{44, -194},  {8, -80},   {-26, -100},  {150, -176}, {-52, -8},  {52, -8}}},   // Right
    {{{0, -206},   {0, -88},   {-62, -92},   {62, -92},   {-28, -8},  {28, -8}}},   // Idle
    {{{6, -240},   {0, -122},  {-100, -244}, {104, -240}, {-72, -62}, {66, -54}}},  // Cheer
    {{{-52, -178}, {6, -76},   {-124, -190}, {70, -200},  {-18, -8},  {88, -66}}},  // Stumble
    {{{14, -176},  {0, -74},   {-40, -58},   {48, -54},   {-22, -8},  {22, -8}}},   // Slump
}};
// clang-format on

constexpr Color dancer_ink = Color::rgb(0x2A2140);

/// Two bones of one length from `root` to `end`, bent to one `side`.
void draw_limb(Canvas& canvas, Point root, Point end, float bone, float side, float thickness,
               Color color) {
    const Point along = end - root;
    const float distance = std::max(std::hypot(along.x, along.y), 1.F);
    const float bend = std::sqrt(std::max(bone * bone - distance * distance / 4, 0.F));
    const Point joint = root + along * 0.5F + Point{along.y, -along.x} * (side * bend / distance);
    canvas.line(root, joint, thickness, color);
    canvas.line(joint, end, thickness, color);
}

void draw_bevelled(Canvas& canvas, Rect area, float radius, Color color) {
    canvas.rounded_rect(area, radius, color.darker(0.3F));
    canvas.rounded_rect({area.x, area.y, area.width, area.height - area.height / 12}, radius,
                        vertical(color.lighter(0.3F), color));
}

}  // namespace

Dancer::Dancer() : pose_(dance_poses[static_cast<int>(Move::Idle)]) {}

void Dancer::take(Move move) {
    if (move == move_ && move != Move::Idle) {
        const Pose& idle = dance_poses[static_cast<int>(Move::Idle)];
        for (std::size_t i = 0; i < pose_.size(); ++i) pose_[i] = (pose_[i] + idle[i]) * 0.5F;
    }
    move_ = move;
}

void Dancer::advance(Seconds elapsed) {
    const double pace = move_ == Move::Idle || move_ == Move::Slump ? 9 : 24;
    const auto share = static_cast<float>(1 - std::exp(-pace * elapsed.count()));
    const Pose& goal = dance_poses[static_cast<int>(move_)];
    for (std::size_t i = 0; i < pose_.size(); ++i) {
        pose_[i] = pose_[i] + (goal[i] - pose_[i]) * share;
    }
}

void Dancer::draw(Canvas& canvas, Point floor, float beat, Color shirt, Color head) const {
    const auto placed = canvas.translated(floor);
    const float energy = move_ == Move::Slump ? 0.3F : move_ == Move::Cheer ? 2 : 1;
    const Point bob{3 * energy * std::cos(beat * half_turn),
                    energy * (5 - 8 * std::abs(std::sin(beat * half_turn)))};
    const Point hips = pose_[Hips] + bob;
    const Point crown = pose_[Head] + bob * 1.3F;
    const float lean = std::atan2(crown.x - hips.x, hips.y - crown.y);
    const Point up{std::sin(lean), -std::cos(lean)};
    const Point across{-up.y, up.x};

    canvas.ellipse(Rect::around({hips.x, 4}, 210 + hips.y / 2, 24), black.faded(0.3F));
    const Color trousers = shirt.darker(0.35F);
    for (const auto& [foot, side] : {std::pair{LeftFoot, -1.F}, std::pair{RightFoot, 1.F}}) {
        draw_limb(canvas, hips + across * (17 * side), pose_[foot], 44, side, 24, trousers);
        draw_bevelled(canvas, Rect::around(pose_[foot] + Point{7 * side, 0}, 44, 22), 9, white);
    }
    {
        const auto leaning = canvas.rotated(lean, hips);
        draw_bevelled(canvas, {hips.x - 38, hips.y - 78, 76, 84}, 14, shirt);
        canvas.star(hips + Point{0, -38}, 19, 9, 5, white.faded(0.9F));
    }
    for (const auto& [hand, side] : {std::pair{LeftHand, -1.F}, std::pair{RightHand, 1.F}}) {
        const Point palm = pose_[hand] + bob * 1.8F;
        draw_limb(canvas, hips + up * 64 + across * (38 * side), palm, 38, side, 19,
                  shirt.lighter(0.25F));
        draw_bevelled(canvas, Rect::around(palm, 27, 27), 9, head);
    }
    const auto tilted = canvas.rotated(lean * 0.6F + bob.x * 0.015F, crown);
    canvas.arc(crown + Point{0, -2}, 47, half_turn, 2 * half_turn, 8, white.darker(0.15F));
    draw_bevelled(canvas, Rect::around(crown, 80, 76), 17, head);
    for (const float side : {-1.F, 1.F}) {
        draw_bevelled(canvas, Rect::around(crown + Point{46 * side, 2}, 17, 36), 7, shirt);
    }
    draw_face(canvas, crown);
}

void Dancer::draw_face(Canvas& canvas, Point centre) const {
    constexpr std::array<Point, 8> gazes{
        {{-7, 0}, {0, 4}, {0, -5}, {7, 0}, {}, {0, -2}, {}, {2, 5}}};
    const auto placed = canvas.translated(centre + gazes[static_cast<int>(move_)]);
    for (const float x : {-15.F, 15.F}) {
        canvas.circle({x * 1.65F, 9}, 6, Color::rgb(0xFF6B8A).faded(0.45F));
        if (move_ == Move::Cheer) {
            canvas.arc({x, -3}, 7, half_turn, 2 * half_turn, 4, dancer_ink);
        } else if (move_ == Move::Slump) {
            canvas.arc({x, -8}, 7, 0.3F, half_turn - 0.3F, 4, dancer_ink);
        } else if (move_ == Move::Stumble) {
            canvas.circle({x, -7}, 10, white);
            canvas.circle({x * 0.8F, -7 + x / 5}, 4, dancer_ink);
        } else {
            canvas.ellipse(Rect::around({x, -6}, 11, 17), dancer_ink);
            canvas.circle({x + 1.5F, -10}, 2.2F, white);
        }
    }
    if (move_ == Move::Slump) {
        canvas.arc({0, 21}, 9, half_turn + 0.6F, 2 * half_turn - 0.6F, 4, dancer_ink);
    } else if (move_ == Move::Stumble || move_ == Move::Up) {
        canvas.ellipse(Rect::around({0, 16}, 13, 15), dancer_ink);
    } else if (move_ == Move::Cheer) {
        canvas.polygon({{-13, 8}, {13, 8}, {11, 17}, {5, 22}, {-5, 22}, {-11, 17}}, dancer_ink);
    } else {
        canvas.arc({0, 7}, 11, 0.4F, half_turn - 0.4F, 4, dancer_ink);
    }
}

}  // namespace panelfall
