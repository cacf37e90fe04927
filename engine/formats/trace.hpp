#pragma once

#include <string>
#include <string_view>

#include "engine/play/game.hpp"

namespace panelfall {

/// The letter for the phase of a block or slab, in upper case if a Combo tracks it.
char phase_letter(const Grid& grid, Cell cell);

/// One stack's line of a trace, after the frame and the player. It is kept up to date cell by cell.
class TraceLine {
public:
    TraceLine();

    /// Returns whether the line changed.
    bool update(const Stack& stack);
    void append_to(std::string& text) const;

private:
    /// Colour bits, then the sets that choose a cell's letters.
    using Look = std::array<Cells, 15>;
    using Figures = std::array<int, 11>;
    static constexpr int row_length = 2 * board_columns + 1;

    bool update_figures(const Stack& stack);
    bool update_board(const Stack& stack);
    char* place_of(Cell cell) { return &board_[cell.row() * row_length + 2 * (cell.column() - 1)]; }

    Figures figures_{};
    std::array<char, 192> figures_text_{};
    /// Where each figure's label starts, and where the last figure ends.
    std::array<int, std::tuple_size_v<Figures> + 1> figure_starts_{};
    Look look_{};
    ColourRow preview_{};
    std::array<char, (grid_rows + 1) * row_length> board_{};
    int top_row_ = 0;
};

/// Writes the trace of one game.
class Tracer {
public:
    /// Call after each frame.
    void append_frame(const Game& game, std::string& text);
    static void append_end(const Game& game, std::string& text);

private:
    std::array<TraceLine, max_players> lines_;
};

/// A hash of what a trace shows of each stack. It does not depend on how the state is stored.
std::uint32_t checksum(const Game& game);
/// Each player's line of the trace, for showing a state.
std::string state_text(const Game& game);

}  // namespace panelfall
