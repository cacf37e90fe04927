#include "engine/cli/board_picture.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/cli/terminal.hpp"
#include "engine/formats/board_text.hpp"
#include "engine/formats/trace.hpp"

namespace panelfall {
namespace {

constexpr std::array<std::string_view, colourless + 1> colour_styles{
    "2", "97;41", "30;42", "30;46", "30;43", "97;45", "97;44", "30;48;5;208", "30;47", "37;100"};
constexpr std::string_view slab_style = "97;48;5;94";

/// A cell is two characters: what it holds, and its phase as in a trace, unless it is resting.
std::string cell_picture(const Grid& grid, Cell cell, char symbol) {
    char phase = phase_letter(grid, cell);
    if (phase == 'w' || symbol == '.') phase = ' ';
    const bool is_block = symbol >= '1' && symbol <= '9';
    const std::string_view style = is_block ? colour_styles[symbol - '0'] : slab_style;
    return styled(symbol == '.' ? colour_styles[0] : style, std::string{symbol, phase});
}

/// Each row's six symbols, row 1 first.
std::vector<std::string> symbol_rows(const Grid& grid, int rows) {
    const std::string text = board_text(grid);
    std::vector<std::string> symbols(rows, std::string(board_columns, '.'));
    for (int row = 1; row <= std::min(rows, board_height(grid)); ++row) {
        symbols[row - 1] = text.substr(text.size() - row * (board_columns + 1), board_columns);
    }
    return symbols;
}

Picture::Line row_picture(const Grid& grid, int row, const std::string& symbols,
                          std::string_view note) {
    std::string text = fmt::format("{:2} |", row);
    for (int column = 1; column <= board_columns; ++column) {
        text += cell_picture(grid, Cell(Row{row}, Column{column}), symbols[column - 1]);
    }
    return {text + '|' + styled("1", note), 5 + 2 * board_columns + note.size()};
}

Picture stack_picture(const Stack& stack, int player) {
    Picture picture;
    picture.add(fmt::format("p{}  score {}", player + 1, stack.score()), "1");
    const std::vector<std::string> symbols = symbol_rows(stack.grid(), visible_rows);
    const Position cursor = stack.cursor().position();
    for (int row = visible_rows; row >= 1; --row) {
        const std::string note =
            row == cursor.row ? fmt::format(" < cursor {}", int{cursor.column}) : "";
        picture.lines.push_back(row_picture(stack.grid(), row, symbols[row - 1], note));
    }
    picture.add(fmt::format(" 0 |{} |", fmt::join(stack.preview(), " ")), "2");
    picture.add(
        fmt::format("speed {}  chain {}  stop {}", stack.speed(), stack.chain(), stack.stop()));
    picture.add(fmt::format("health {}  queued {}", stack.health(), stack.incoming().size()));
    return picture;
}

}  // namespace

void Picture::add(std::string_view text, std::string_view style) {
    lines.push_back({style.empty() ? std::string(text) : styled(style, text), text.size()});
}

std::size_t Picture::width() const {
    std::size_t widest = 0;
    for (const Line& line : lines) widest = std::max(widest, line.width);
    return widest;
}

std::string side_by_side(const std::vector<Picture>& pictures) {
    constexpr std::size_t gap = 3;
    std::vector<std::string> rows;
    for (const Picture& picture : pictures)
        rows.resize(std::max(rows.size(), picture.lines.size()), "  ");
    for (const Picture& picture : pictures) {
        const std::size_t width = picture.width() + gap;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Picture::Line line =
                i < picture.lines.size() ? picture.lines[i] : Picture::Line();
            rows[i] += line.text + std::string(width - line.width, ' ');
        }
    }
    std::string text;
    for (const std::string& row : rows) text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    return text;
}

Picture board_picture(std::string_view title, const Grid& grid, int rows, const Grid* other) {
    Picture picture;
    picture.add(title, "1");
    const std::vector<std::string> symbols = symbol_rows(grid, rows);
    const std::vector<std::string> others = other != nullptr ? symbol_rows(*other, rows) : symbols;
    for (int row = rows; row >= 1; --row) {
        const bool differs = symbols[row - 1] != others[row - 1];
        picture.lines.push_back(row_picture(grid, row, symbols[row - 1], differs ? " <" : ""));
    }
    return picture;
}

std::string game_picture(const Game& game) {
    std::vector<Picture> stacks;
    stacks.reserve(game.player_count());
    for (int player = 0; player < game.player_count(); ++player) {
        stacks.push_back(stack_picture(game.stack(player), player));
    }
    return side_by_side(stacks);
}

}  // namespace panelfall
