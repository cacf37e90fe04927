#include "engine/formats/board_text.hpp"

#include <fmt/format.h>

#include "engine/formats/errors.hpp"

namespace panelfall {
namespace {

/// A board's cells without white space. A row that was typed too short or too long would shift
/// every cell above it, so on a board of several lines only the first may be short.
std::string cells_of(std::string_view text) {
    std::string cells;
    cells.reserve(text.size());
    int lines = 0;
    std::size_t first_length = 0;
    const auto check_row = [](int line, std::size_t length) {
        if (length % board_columns == 0) return;
        throw FileError(fmt::format("line {} of the board has {} cells, not 6", line, length));
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t start = cells.size();
        for (; at < text.size() && text[at] != '\n'; ++at) {
            if (text[at] != ' ' && text[at] != '\t' && text[at] != '\r') cells += text[at];
        }
        const std::size_t length = cells.size() - start;
        if (length == 0) continue;
        if (++lines == 1) {
            first_length = length;
            continue;
        }
        if (first_length > board_columns) check_row(1, first_length);
        check_row(lines, length);
    }
    return cells;
}

/// Reads from the bottom right, which is the order in which slabs count as dropped.
class BoardReader {
public:
    BoardReader(std::string_view text, RuleSet rules) : cells_(cells_of(text)), grid_(rules) {}

    Grid read() {
        if (cells_.size() > std::size_t{max_board_text_rows} * board_columns) {
            throw FileError(fmt::format("the board has more than {} rows", max_board_text_rows));
        }
        for (int at = static_cast<int>(cells_.size()) - 1; at >= 0; --at) {
            const char character = cells_[at];
            if (character >= '1' && character <= '9') {
                if (cell_at(at).row() > visible_rows) fail(at, "a block cannot be above row 12");
                grid_.place(cell_at(at), static_cast<Colour>(character - '0'));
            } else if (character == ']' || character == '}') {
                at = read_slab(at);
            } else if (character == '[' || character == '{' || character == '=') {
                fail(at, "this slab has no end");
            } else if (character != '.' && character != '0') {
                fail(at, "expected a digit, a dot or a slab, found " + character_ending_at(at));
            }
        }
        return grid_;
    }

private:
    [[nodiscard]] Cell cell_at(int at) const {
        const int from_end = static_cast<int>(cells_.size()) - 1 - at;
        return {Row{from_end / board_columns + 1},
                Column{board_columns - from_end % board_columns}};
    }

    [[nodiscard]] std::string character_ending_at(int at) const {
        int start = at;
        while (start > 0 && (cells_[start] & 0xC0) == 0x80) --start;
        return in_quotes(cells_.substr(start, at - start + 1));
    }

    /// Returns where the slab starts.
    int read_slab(int end) {
        const bool metal = cells_[end] == '}';
        int start = end - 1;
        while (start >= 0 && cells_[start] == '=') --start;
        if (start < 0 || cells_[start] != (metal ? '{' : '[')) fail(end, "this slab has no start");

        const Cell top_left = cell_at(start);
        const Cell bottom_right = cell_at(end);
        const int width = bottom_right.column() - top_left.column() + 1;
        const int height = top_left.row() - bottom_right.row() + 1;
        if (height > 1 && width != board_columns)
            fail(start, "a slab of several rows must be 6 wide");
        if (grid_.slabs().full()) fail(start, "the board has more than 72 slabs");

        Slab slab;
        slab.height = height;
        slab.bottom = bottom_right.row();
        slab.left = top_left.column();
        slab.width = width;
        slab.metal = metal;
        grid_.place(slab);
        return start;
    }

    [[noreturn]] void fail(int at, const std::string& cause) const {
        const Cell cell = cell_at(at);
        throw FileError(fmt::format("row {}, column {}", cell.row(), cell.column()), cause);
    }

    std::string cells_;
    Grid grid_;
};

}  // namespace

Grid parse_board(std::string_view text, RuleSet rules) {
    return BoardReader(text, rules).read();
}

int board_height(const Grid& grid) {
    int height = grid.blocks().top_row();
    for (const Slab& slab : grid.slabs()) height = std::max(height, slab.top());
    return height;
}

std::string board_text(const Grid& grid) {
    constexpr int line_length = board_columns + 1;
    const int height = board_height(grid);
    std::string text(height * line_length, '.');
    const auto at = [&](int row, int column) -> char& {
        return text[(height - row) * line_length + column - 1];
    };
    for (int row = 1; row <= height; ++row) at(row, line_length) = '\n';
    for (const Cell cell : grid.blocks()) {
        at(cell.row(), cell.column()) = static_cast<char>('0' + grid.colour(cell));
    }
    for (const Slab& slab : grid.slabs()) {
        const bool expressible = slab.height == 1 ? slab.width > 1 : slab.width == board_columns;
        for (int row = slab.bottom; row <= slab.top(); ++row) {
            std::fill_n(&at(row, slab.left), slab.width, expressible ? '=' : '#');
        }
        if (!expressible) continue;
        at(slab.top(), slab.left) = slab.metal ? '{' : '[';
        at(slab.bottom, slab.right()) = slab.metal ? '}' : ']';
    }
    return text;
}

Cells floating_blocks(const Grid& grid) {
    return grid.blocks() - grid.occupied().up() - Cells::row(1);
}

}  // namespace panelfall
