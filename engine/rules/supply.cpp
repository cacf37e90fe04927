#include "engine/rules/supply.hpp"

#include <bit>

namespace panelfall {
namespace {

constexpr int rising_batch_rows = 100;
constexpr int garbage_batch_rows = 20;
constexpr int blocks_taken_from_opening = 12;

/// The columns, from 0, in which a row would get its shock blocks.
struct Marks {
    int first;
    int second;
    [[nodiscard]] unsigned bits() const { return 1U << first | 1U << second; }
};

int draw_column(SeededRandom& random, unsigned taken) {
    for (;;) {
        const int column = random.draw(board_columns) - 1;
        if ((taken >> column & 1) == 0) return column;
    }
}

Marks draw_marks(SeededRandom& random, unsigned marks_before) {
    const int first = draw_column(random, marks_before);
    return {first, draw_column(random, marks_before | 1U << first)};
}

unsigned filled_columns(const ColourRow& row) {
    unsigned filled = 0;
    for (int column = 0; column < board_columns; ++column) {
        if (row[column] != no_colour) filled |= 1U << column;
    }
    return filled;
}

// Panel Attack keeps a row as text, with marks as letters, and marks again whatever reads as a
// number: all digits, one with an exponent "e" (colour 5), or a binary one, "0b..." (colour 2).
bool is_marked_again(const ColourRow& row, unsigned marks) {
    if (marks == 0) return true;
    if (!std::has_single_bit(marks)) return false;
    const int column = std::countr_zero(marks);
    if (row[column] == 5) return column >= 1 && column <= 4;
    return row[column] == 2 && column == 1 && row[0] == no_colour &&
           std::all_of(row.begin() + 2, row.end(), [](Colour colour) { return colour <= 1; });
}

RowMaker row_maker(std::uint64_t seed, const Level& level, bool neighbours_differ) {
    return {SeededRandom(seed), {}, static_cast<std::uint8_t>(level.colours), neighbours_differ};
}

ColourRow take_given(GivenRows& rows) {
    return rows.empty() ? colourless_row : rows.pop_front();
}

}  // namespace

const ColourRow& RowMaker::next() {
    SeededRandom generator = random;
    Colour left = no_colour;
    Colour barred = no_colour;
    for (Colour& cell : last) {
        Colour colour = no_colour;
        do {
            colour = static_cast<Colour>(generator.draw(colours));
        } while (colour == cell || colour == barred);
        barred = neighbours_differ || colour == left ? colour : no_colour;
        cell = left = colour;
    }
    random = generator;
    return last;
}

RisingRows::RisingRows(std::uint64_t seed, const Level& level, bool opening_neighbours_differ,
                       OpeningBoard& board)
    : seed_(seed),
      maker_(row_maker(seed, level, opening_neighbours_differ)),
      marked_(level.shock_cap > 0) {
    constexpr int rows = std::tuple_size_v<OpeningBoard>;
    for (int row = rows - 1; row >= 0; --row) board[row] = maker_.next();

    std::array<unsigned, rows + 1> marks{};
    for (int row = rows - 1; row >= 0; --row) {
        marks[row] = draw_marks(maker_.random, marks[row + 1]).bits();
    }

    std::array<int, board_columns> heights{};
    heights.fill(rows);
    unsigned bare_columns = 0;
    for (int taken = 0; taken < blocks_taken_from_opening; ++taken) {
        const int column = draw_column(maker_.random, bare_columns);
        const int row = --heights[column];
        board[row][column] = no_colour;
        marks[row] &= ~(1U << column);
        if (row == 0) bare_columns |= 1U << column;
    }

    maker_.last = board[0];
    maker_.neighbours_differ = level.neighbours_differ;
    start_batch();

    // The top row has left the supply by now, so the next has no row before it.
    marks[rows - 1] = 0;
    for (int row = rows - 2; row >= 0; --row) {
        if (!is_marked_again(board[row], marks[row])) continue;
        marks[row] |= draw_marks(marker_, marks[row + 1]).bits() & filled_columns(board[row]);
    }
    last_marks_ = static_cast<std::uint8_t>(marks[0]);
}

void RisingRows::start_batch() {
    maker_.random = SeededRandom(++seed_);
    rows_left_ = rising_batch_rows;
    if (!marked_) return;
    // Marks are drawn where the colours of the whole batch leave the generator.
    RowMaker ahead = maker_;
    for (int row = 0; row < rising_batch_rows; ++row) ahead.next();
    marker_ = ahead.random;
}

ColourRow RisingRows::next(int shock_blocks) {
    if (rows_left_ == 0) start_batch();
    --rows_left_;
    ColourRow row = maker_.next();
    const Marks marks = draw_marks(marker_, last_marks_);
    last_marks_ = static_cast<std::uint8_t>(marks.bits());
    if (shock_blocks >= 1) row[marks.first] = shock_colour;
    if (shock_blocks >= 2) row[marks.second] = shock_colour;
    return row;
}

GarbageRows::GarbageRows(std::uint64_t seed, const Level& level, RuleSet rules)
    : seed_(seed),
      maker_(row_maker(seed, level, level.neighbours_differ)),
      at_half_batch_(maker_),
      repeats_(rules == RuleSet::Arcade) {}

ColourRow GarbageRows::next() {
    constexpr int half = garbage_batch_rows / 2;
    if (taken_ == garbage_batch_rows + (repeats_ ? half : 0)) {
        maker_.random = SeededRandom(++seed_);
        taken_ = 0;
    }
    // Panel Attack deals the second half of each batch twice, and its replays depend on that.
    if (taken_ == half) at_half_batch_ = maker_;
    if (taken_ == garbage_batch_rows) maker_ = at_half_batch_;
    ++taken_;
    return maker_.next();
}

ColourRow Supply::next_rising_row(int shock_blocks) {
    if (auto* seeded = std::get_if<Seeded>(&source_)) return seeded->rising.next(shock_blocks);
    return take_given(std::get<Given>(source_).rising);
}

ColourRow Supply::next_garbage_row() {
    if (auto* seeded = std::get_if<Seeded>(&source_)) return seeded->garbage.next();
    return take_given(std::get<Given>(source_).garbage);
}

}  // namespace panelfall
