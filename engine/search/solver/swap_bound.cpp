#include "engine/search/solver/swap_bound.hpp"

#include <vector>

// Only a swap moves a block to another column, and it moves two blocks by one column. So it is
// enough to count a colour's blocks in each column, and ask how far they are from counts that
// lines can use up.

namespace panelfall {
namespace {

/// A count of 4 stands for 4 or more.
constexpr int count_cap = 4;
constexpr int count_base = count_cap + 1;
constexpr int shortest_line = 3;
constexpr std::uint8_t never_clears = UINT8_MAX;
constexpr std::array<int, board_columns + 1> place_values{1, 5, 25, 125, 625, 3125, 15625};

/// A colour's blocks in each column, as the digits of a number.
struct ColumnCounts {
    int number = 0;

    [[nodiscard]] int in(int column) const {
        return column < 0 || column >= board_columns ? 0
                                                     : number / place_values[column] % count_base;
    }

    /// Each of one or two blocks in a column needs a row of three of its own.
    [[nodiscard]] bool has_rows_for(int column) const {
        const int wanted = in(column);
        const int left = std::min(wanted, in(column - 1));
        const int right = std::min(wanted, in(column + 1));
        for (int across = 0; across <= std::min(left, right); ++across) {
            const int leftwards = std::min(left - across, in(column - 2));
            const int rightwards = std::min(right - across, in(column + 2));
            if (across + leftwards + rightwards >= wanted) return true;
        }
        return false;
    }

    [[nodiscard]] bool may_clear() const {
        for (int column = 0; column < board_columns; ++column) {
            if (in(column) < shortest_line && !has_rows_for(column)) return false;
        }
        return true;
    }
};

/// For all counts, the fewest steps sideways that lead to counts which may clear.
std::vector<std::uint8_t> sideways_distances() {
    std::vector<std::uint8_t> distances(place_values.back(), never_clears);
    std::vector<ColumnCounts> queue;
    const auto reach = [&](int number, int distance) {
        if (distances[number] != never_clears) return;
        distances[number] = static_cast<std::uint8_t>(distance);
        queue.push_back({number});
    };
    for (int number = 0; number < place_values.back(); ++number) {
        if (ColumnCounts{number}.may_clear()) reach(number, 0);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): `queue` grows in the loop
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const ColumnCounts counts = queue[next];
        const auto move = [&](int from, int to) {
            if (counts.in(from) == 0) return;
            const int added = counts.number + (counts.in(to) < count_cap ? place_values[to] : 0);
            reach(added - place_values[from], distances[counts.number] + 1);
            if (counts.in(from) == count_cap) reach(added, distances[counts.number] + 1);
        };
        for (int column = 0; column + 1 < board_columns; ++column) {
            move(column, column + 1);
            move(column + 1, column);
        }
    }
    return distances;
}

ColumnCounts column_counts(Cells blocks) {
    constexpr std::uint64_t each_byte = 0x0101010101010101;
    const auto [low, high] = blocks.words();
    ColumnCounts counts;
    for (int column = 0; column < board_columns; ++column) {
        const std::uint64_t ones = (low >> column & each_byte) + (high >> column & each_byte);
        counts.number +=
            std::min(static_cast<int>(ones * each_byte >> 56), count_cap) * place_values[column];
    }
    return counts;
}

}  // namespace

int least_swaps(const PuzzleGame& game, const Layout& unmatched) {
    const bool colours_may_come = game.stack().supply().given_garbage_rows() > 0;
    if (game.type() == PuzzleType::Clear || colours_may_come) return 0;

    static const std::vector<std::uint8_t> distances = sideways_distances();
    int most = 0;
    int sum = 0;
    for (Cells rest = unmatched.coloured(); rest.any();) {
        const Cells blocks = unmatched.blocks_of(unmatched.colour(rest.lowest()));
        const int distance = distances[column_counts(blocks).number];
        if (distance == never_clears) return no_number_of_swaps;
        most = std::max(most, distance);
        sum += distance;
        rest -= blocks;
    }
    return std::max(most, (sum + 1) / 2);
}

}  // namespace panelfall
