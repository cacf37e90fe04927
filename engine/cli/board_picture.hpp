#pragma once

#include <string>
#include <vector>

#include "engine/play/game.hpp"

// Boards for a terminal, in colour where the output has it.

namespace panelfall {

/// Lines of text that each take up `width` columns at most, whatever their colour codes.
struct Picture {
    struct Line {
        std::string text;
        std::size_t width = 0;
    };
    std::vector<Line> lines;

    /// `text` is ASCII.
    void add(std::string_view text, std::string_view style = "");
    [[nodiscard]] std::size_t width() const;
};

std::string side_by_side(const std::vector<Picture>& pictures);

/// Rows 1 to `rows` under a title. Rows in which it differs from `other` are marked.
Picture board_picture(std::string_view title, const Grid& grid, int rows,
                      const Grid* other = nullptr);
/// Each player's stack, with its cursor, preview row and figures.
std::string game_picture(const Game& game);

}  // namespace panelfall
