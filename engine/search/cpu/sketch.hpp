#pragma once

#include "engine/rules/grid.hpp"

namespace panelfall {

/// A player's rough picture of where the blocks will lie once what is clearing has gone. It knows
/// no timing and only suggests moves: the engine decides what they really do.
class Sketch {
public:
    /// Garbage turns into blocks just above the screen, too.
    static constexpr int rows = visible_rows + 1;

    struct Slot {
        enum class Kind : std::uint8_t {
            Empty,
            Block,
            Vacancy,   ///< The top of a column, onto which a block could be slid.
            Leaving,   ///< Matched, or about to be.
            Turning,   ///< Garbage that is about to be a block.
            Obstacle,  ///< Other garbage, which is taken to stay where it is.
        };
        Kind kind = Kind::Empty;
        Colour colour = no_colour;
        /// The row that it is on now, on the real board.
        std::int8_t home_row = 0;
        /// Whether the last `advance` let it fall.
        bool fell = false;
    };

    explicit Sketch(const Grid& grid);

    [[nodiscard]] const Slot& at(int row, int column) const { return slots_[column - 1][row - 1]; }
    /// The highest row with a block.
    [[nodiscard]] int top_row() const { return top_row_; }
    /// The real cells of the blocks that the matches so far depend on.
    [[nodiscard]] Cells spoken_for() const { return spoken_for_; }

    /// Goes on to the next landing. Returns false if nothing is left to happen.
    bool advance();

private:
    Slot& slot(Cell cell) { return slots_[cell.column() - 1][cell.row() - 1]; }
    void mark_lines();

    std::array<std::array<Slot, rows>, board_columns> slots_{};
    Cells spoken_for_;
    int top_row_ = 0;
    bool has_loose_blocks_ = false;
    bool has_turning_ = false;
};

}  // namespace panelfall
