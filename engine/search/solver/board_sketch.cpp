#include "engine/search/solver/board_sketch.hpp"

#include "engine/search/solver/layout.hpp"

namespace panelfall {
namespace {

constexpr int tries_per_step = 24;
/// Leaves room above the board.
constexpr int tallest_column = 10;

int draw_between(SeededRandom& random, int least, int most) {
    return least + random.draw(most - least + 1) - 1;
}

int column_height(Cells cells, int column) {
    return (cells & Cells::columns(column, column)).top_row();
}

/// Builds a board by playing backwards from an empty one: lines come back, and swaps are undone.
class BackwardPlay {
public:
    BackwardPlay(const Recipe& recipe, const BoardStyle& style, SeededRandom& random)
        : recipe_(recipe),
          style_(style),
          random_(random),
          left_(1 + (board_columns - style.width) / 2),
          right_(left_ + style.width - 1) {}

    std::optional<Layout> play() {
        for (int i = 0; i < recipe_.stones; ++i) {
            layout_.insert({Row{1}, Column{draw_between(random_, left_, right_)}}, colourless);
        }
        // The winning swap clears something. Any of the others may, unless all is one chain.
        std::array<int, max_recipe_swaps> lines_by_swap{};
        for (int line = 0; line < std::max({1, (style_.blocks + 1) * 3 / 10, recipe_.chain});
             ++line) {
            const bool is_last = recipe_.type == PuzzleType::Chain || line < recipe_.chain;
            ++lines_by_swap[line == 0 || is_last ? 0 : random_.draw(recipe_.swaps) - 1];
        }
        for (int swap = 0; swap < recipe_.swaps; ++swap) {
            for (int line = 0; line < lines_by_swap[swap]; ++line) {
                if (!take_step(&BackwardPlay::with_line)) return std::nullopt;
            }
            if (!take_step(&BackwardPlay::with_swap_undone)) return std::nullopt;
        }
        if (height(left_) == 0 || height(right_) == 0) return std::nullopt;
        return layout_;
    }

private:
    bool take_step(std::optional<Layout> (BackwardPlay::*step)()) {
        for (int i = 0; i < tries_per_step; ++i) {
            const std::optional<Layout> next = (this->*step)();
            if (!next || next->blocks().top_row() > tallest_column) continue;
            layout_ = *next;
            return true;
        }
        return false;
    }

    [[nodiscard]] int height(int column) const { return column_height(layout_.blocks(), column); }

    /// A new line, which pushes the line before it apart, so that the one sets off the other.
    std::optional<Layout> with_line() {
        const int length = random_.draw(5) > 1 ? 3 : draw_between(random_, 4, 5);
        const bool upright = length > style_.width || random_.draw(5) <= 2;
        const int width = upright ? 1 : length;
        const int first = draw_between(random_, left_, right_ - width + 1);
        int lowest = height(first);
        for (int column = first; column < first + width; ++column) {
            lowest = std::min(lowest, height(column));
        }
        const Row row{random_.draw(lowest + 1)};
        const Colour colour = style_.palette[lines_ % style_.colours];
        Layout next = layout_;
        for (int i = 0; i < length; ++i) next.insert({row, Column{first + i % width}}, colour);
        if (next.lines().size() != length) return std::nullopt;
        ++lines_;
        return next;
    }

    std::optional<Layout> with_swap_undone() {
        const int column = draw_between(random_, left_, right_);
        const int beside = column + (random_.draw(2) == 1 ? -1 : 1);
        if (beside < left_ || beside > right_ || height(beside) == 0) return std::nullopt;
        const Cell cell(Row{random_.draw(height(column) + 1)}, Column{column});
        Layout next = layout_;
        if (cell.row() <= std::min(height(column), height(beside) - 1) ||
            (cell.row() == height(beside) && cell.row() <= height(column) &&
             random_.draw(2) == 1)) {
            next.swap({Row{cell.row()}, Column{std::min(column, beside)}});
        } else if (cell.row() >= height(beside)) {
            // The block on top of the next column came from this cell, and fell.
            const Cell top(Row{height(beside)}, Column{beside});
            next.remove(Cells(top));
            next.insert(cell, layout_.colour(top));
        }
        if (next == layout_ || next.lines().any()) return std::nullopt;
        return next;
    }

    const Recipe& recipe_;
    const BoardStyle& style_;
    SeededRandom& random_;
    int left_;
    int right_;
    Layout layout_;
    int lines_ = 0;
};

/// Layers of blocks, each with a slab laid on it.
std::optional<Grid> sketch_garbage(const Recipe& recipe, const BoardStyle& style,
                                   SeededRandom& random) {
    Grid grid;
    const int cells = style.blocks + recipe.stones;
    for (int layer = 0; layer < style.layers; ++layer) {
        for (int i = 0; i < cells / style.layers; ++i) {
            // The lower of two columns, which keeps the surface even.
            const auto top_of = [&](int column) {
                return Cell(Row{column_height(grid.occupied(), column) + 1}, Column{column});
            };
            const Cell one = top_of(random.draw(board_columns));
            const Cell cell =
                std::ranges::min(one, top_of(random.draw(board_columns)), {}, &Cell::index);
            if (cell.row() >= tallest_column) return std::nullopt;
            const bool is_stone = random.draw(cells) <= recipe.stones;
            grid.place(cell, is_stone ? colourless : style.palette[random.draw(style.colours) - 1]);
        }
        Slab slab;
        slab.width = draw_between(random, 3, board_columns);
        slab.left = random.draw(board_columns + 1 - slab.width);
        slab.bottom = (grid.occupied() & slab.columns()).top_row() + 1;
        slab.metal = random.draw(5) == 1;
        grid.place(slab);
    }
    if (grid.lines().any()) return std::nullopt;
    return grid;
}

}  // namespace

BoardStyle::BoardStyle(const Recipe& recipe, SeededRandom& random)
    : blocks(std::max(3, recipe.blocks + draw_between(random, -3, 3))),
      width(draw_between(random, std::min(2 + (blocks + recipe.stones) / 13, 5), board_columns)),
      colours(draw_between(random, std::min(3 + blocks / 12, 5), std::ssize(palette))),
      layers(random.draw(std::min(3, 1 + recipe.swaps / 2))) {
    for (int i = std::ssize(palette); i > 1; --i) {
        std::swap(palette[i - 1], palette[random.draw(i) - 1]);
    }
}

std::optional<Grid> sketch_board(const Recipe& recipe, const BoardStyle& style,
                                 SeededRandom& random) {
    if (recipe.type == PuzzleType::Clear) return sketch_garbage(recipe, style, random);
    const std::optional<Layout> layout = BackwardPlay(recipe, style, random).play();
    if (!layout) return std::nullopt;
    Grid grid;
    for (const Cell cell : layout->blocks()) grid.place(cell, layout->colour(cell));
    return grid;
}

int untidiness(const Grid& grid) {
    std::vector<int> heights;
    int holes = -grid.occupied().size();
    int first = 0;
    for (int column = 1; column <= board_columns; ++column) {
        const int height = column_height(grid.occupied(), column);
        holes += height;
        if (heights.empty()) first = column;
        if (height > 0 || !heights.empty()) heights.push_back(height);
    }
    while (!heights.empty() && heights.back() == 0) heights.pop_back();

    const int margins = board_columns - static_cast<int>(heights.size());
    int faults = holes + std::abs(2 * (first - 1) - margins) / 2;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        faults += std::abs(heights[i] - heights[heights.size() - 1 - i]);
        if (i > 0) faults += std::max(0, std::abs(heights[i] - heights[i - 1]) - 2);
    }
    return faults;
}

}  // namespace panelfall
