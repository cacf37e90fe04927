#pragma once

#include <cstdint>

#include "engine/rules/cells.hpp"

namespace panelfall {

enum class InputMethod : std::uint8_t { Keys, Pointer };

/// The six keys, as bits of an Input.
namespace key {
inline constexpr std::uint8_t right = 1, left = 2, down = 4, up = 8, swap = 16, raise = 32;
inline constexpr std::uint8_t directions = right | left | down | up;
}  // namespace key

/// A row and a column, where 0, 0 is a pointer's "nowhere".
struct Position {
    std::int8_t row = 0;
    std::int8_t column = 0;

    constexpr Position() = default;
    constexpr Position(Row at_row, Column at_column)
        : row(static_cast<std::int8_t>(at_row)), column(static_cast<std::int8_t>(at_column)) {}
    constexpr explicit Position(Cell cell) : Position(Row{cell.row()}, Column{cell.column()}) {}

    [[nodiscard]] constexpr bool is_somewhere() const { return row != 0; }
    [[nodiscard]] constexpr Cell cell() const { return {Row{row}, Column{column}}; }
    bool operator==(const Position&) const = default;
};

/// One player's input for one frame: `Input{key::left | key::swap}` or `Input::pointer(...)`.
struct Input {
    std::uint8_t code = 0;

    static constexpr Input pointer(Position at, bool raise = false) {
        const int cell = at.is_somewhere() ? board_columns * (at.row - 1) + at.column : 0;
        return {static_cast<std::uint8_t>(2 * cell + (raise ? 1 : 0))};
    }

    /// The highest code that means something.
    static constexpr int last_code(InputMethod method) {
        return method == InputMethod::Keys ? 63 : 2 * board_columns * visible_rows + 1;
    }

    [[nodiscard]] constexpr bool holds(std::uint8_t keys) const { return (code & keys) != 0; }
    [[nodiscard]] constexpr bool raises(InputMethod method) const {
        return holds(method == InputMethod::Keys ? key::raise : 1);
    }
    [[nodiscard]] constexpr Position pointed_at() const {
        const int cell = code / 2 - 1;
        if (cell < 0) return {};
        return {Row{cell / board_columns + 1}, Column{cell % board_columns + 1}};
    }

    bool operator==(const Input&) const = default;
};

}  // namespace panelfall
