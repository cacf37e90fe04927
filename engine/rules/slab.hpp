#pragma once

#include <cstdint>

#include "engine/rules/cells.hpp"

namespace panelfall {

enum class SlabPhase : std::uint8_t { Resting, Falling, Matched };

/// A rectangle of garbage on the board.
struct Slab {
    std::uint16_t height = 1;
    /// While matched: the frame on which the bottom row turns into blocks, modulo 65,536.
    std::uint16_t turns_at = 0;
    std::uint8_t bottom = 1;
    /// The shake that a landing gives. 0 on a given board.
    std::uint8_t shake = 0;
    std::uint8_t left : 3 = 1;
    std::uint8_t width : 3 = board_columns;
    SlabPhase phase : 2 = SlabPhase::Resting;
    /// How many rows, from the bottom, have landed on screen and so shake no more.
    std::uint8_t landed_rows : 4 = 0;
    bool metal : 1 = false;
    /// Whether it can match while it lies wholly above the screen.
    bool matches_off_screen : 1 = false;

    [[nodiscard]] int top() const { return bottom + height - 1; }
    [[nodiscard]] int right() const { return left + width - 1; }
    [[nodiscard]] Cells columns() const { return Cells::columns(left, right()); }
    /// Those on rows 1 to 16.
    [[nodiscard]] Cells cells() const { return columns() & Cells::rows(bottom, top()); }
    [[nodiscard]] Cells bottom_row() const { return columns() & Cells::row(bottom); }

    [[nodiscard]] bool lies_on(const Slab& other) const {
        return bottom == other.top() + 1 && left <= other.right() && other.left <= right();
    }
    [[nodiscard]] bool shares_an_edge(const Slab& other) const {
        const bool beside = left == other.right() + 1 || other.left == right() + 1;
        return lies_on(other) || other.lies_on(*this) ||
               (beside && bottom <= other.top() && other.bottom <= top());
    }

    bool operator==(const Slab&) const = default;
};

}  // namespace panelfall
