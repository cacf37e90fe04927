#pragma once

#include <algorithm>
#include <cstdint>

namespace panelfall {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    /// From 0xRRGGBB.
    [[nodiscard]] static constexpr Color rgb(std::uint32_t value) {
        return {static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
                static_cast<std::uint8_t>(value)};
    }

    /// This colour at `amount` 0, and `other` at 1.
    [[nodiscard]] constexpr Color mixed(Color other, float amount) const {
        const int weight = static_cast<int>(std::clamp(amount, 0.F, 1.F) * 256);
        const auto mix = [weight](int from, int to) {
            return static_cast<std::uint8_t>((from * (256 - weight) + to * weight) >> 8);
        };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue),
                mix(alpha, other.alpha)};
    }
    [[nodiscard]] constexpr Color lighter(float amount) const {
        return mixed({255, 255, 255, alpha}, amount);
    }
    [[nodiscard]] constexpr Color darker(float amount) const {
        return mixed({0, 0, 0, alpha}, amount);
    }
    /// With its opacity multiplied by a figure from 0 to 1.
    [[nodiscard]] constexpr Color faded(float opacity) const {
        return {
            red, green, blue,
            static_cast<std::uint8_t>(static_cast<float>(alpha) * std::clamp(opacity, 0.F, 1.F))};
    }
    bool operator==(const Color&) const = default;
};

inline constexpr Color white{255, 255, 255};
inline constexpr Color black{0, 0, 0};

/// What fills a shape: one colour, or a gradient across it.
struct Paint {
    constexpr Paint(Color color) : from(color), to(color) {}
    constexpr Paint(Color start, Color end, bool is_sideways)
        : from(start), to(end), sideways(is_sideways) {}

    Color from;
    Color to;
    bool sideways = false;
};

[[nodiscard]] constexpr Paint vertical(Color top, Color bottom) {
    return {top, bottom, false};
}

[[nodiscard]] constexpr Paint horizontal(Color left, Color right) {
    return {left, right, true};
}

}  // namespace panelfall
