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

    static constexpr int max_length = 384;

    /// Takes the same stack each time, further on. Returns whether the line changed.
    bool update(const Stack& stack);
    /// Writes the line where there is room for `max_length` characters, and returns its end.
    char* write(char* out) const;

private:
    /// Colour bits, then the sets that choose a cell's letters.
    using Look = std::array<Cells, 15>;
    using Figures = std::array<int, 11>;
    static constexpr int row_length = 2 * board_columns + 1;

    bool update_figures(const Stack& stack);
    void set_figure(std::size_t index, int value);
    bool update_board(const Stack& stack);
    char* place_of(Cell cell) { return &board_[cell.row() * row_length + 2 * (cell.column() - 1)]; }

    Figures figures_{};
    Figures figure_starts_{};
    Figures figure_lengths_{};
    std::array<char, 128> figures_text_{};
    int figures_length_ = 0;

    Frame board_frame_ = 0;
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
std::uint32_t checksum_of_text(std::string_view state_text);
/// Each player's line of the trace, for showing a state.
std::string state_text(const Game& game);

}  // namespace panelfall
