#pragma once

#include "engine/rules/stack.hpp"

namespace panelfall {

/// Where a swap is made. It names the row by when it came in, so it stays true as the stack rises.
class SwapSpot {
public:
    SwapSpot() = default;
    SwapSpot(const Stack& stack, Position left)
        : row_(static_cast<std::uint8_t>(left.row - stack.tally().rows_added)),
          column_(left.column) {}

    [[nodiscard]] Position on(const Stack& stack) const {
        return {Row{static_cast<std::uint8_t>(row_ + stack.tally().rows_added)}, Column{column_}};
    }
    bool operator==(const SwapSpot&) const = default;

private:
    std::uint8_t row_ = 0;
    std::int8_t column_ = 0;
};

/// One step of a plan: what a player would think of as one thing to do.
struct Move {
    enum class Kind : std::uint8_t { Swaps, Raise, Wait };
    enum class Catch : std::uint8_t { Nothing, Left, Right };
    static constexpr int max_swaps = 9;

    Kind kind = Kind::Swaps;
    FixedVector<SwapSpot, max_swaps> swaps{};
    /// Whether the last swap waits for a block to land in one of its cells. Moved on that very
    /// frame, the block never settles, so it can still make a link.
    Catch catches = Catch::Nothing;
    /// A wait ends on this frame, or as soon as the board offers something new.
    Frame until = 0;

    static Move raise() { return {.kind = Kind::Raise}; }
    static Move wait(Frame until) { return {.kind = Kind::Wait, .until = until}; }

    bool operator==(const Move&) const = default;
};

}  // namespace panelfall
