#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

#include "engine/rules/units.hpp"

namespace panelfall {

/// A place on the board. Row 0 is the floor.
class Cell {
public:
    /// Two spare bits a row keep sideways shifts from wrapping into the next row.
    static constexpr int row_stride = 8;
    static constexpr int index_count = grid_rows * row_stride;

    constexpr Cell() = default;
    constexpr Cell(Row row, Column column)
        : index_((static_cast<int>(row) - 1) * row_stride + static_cast<int>(column) - 1) {}
    static constexpr Cell at_index(int index) {
        Cell cell;
        cell.index_ = index;
        return cell;
    }

    [[nodiscard]] constexpr int index() const { return index_; }
    [[nodiscard]] constexpr int row() const { return (index_ >> 3) + 1; }
    [[nodiscard]] constexpr int column() const { return (index_ & 7) + 1; }
    [[nodiscard]] constexpr bool is_floor() const { return index_ < 0; }
    [[nodiscard]] constexpr bool is_on_grid() const {
        return static_cast<unsigned>(index_) < index_count;
    }

    [[nodiscard]] constexpr Cell above(int rows = 1) const {
        return at_index(index_ + rows * row_stride);
    }
    [[nodiscard]] constexpr Cell below() const { return above(-1); }
    [[nodiscard]] constexpr Cell right() const { return at_index(index_ + 1); }

    constexpr bool operator==(const Cell&) const = default;

private:
    int index_ = 0;
};

/// A set of cells on rows 1 to 16. It iterates from the bottom up, left to right.
class Cells {
public:
    constexpr Cells() = default;
    constexpr explicit Cells(Cell cell) { add(cell); }

    /// Rows outside the grid are left out.
    static constexpr Cells rows(int bottom, int top) { return up_to(top) - up_to(bottom - 1); }
    static constexpr Cells row(int row) { return rows(row, row); }
    static constexpr Cells columns(int left, int right) {
        const std::uint64_t word = every_row * ((1U << right) - (1U << (left - 1)));
        return {word, word};
    }
    static constexpr Cells visible() { return up_to(visible_rows); }
    /// Every cell on rows 1 to `top`.
    static constexpr Cells up_to(int top);

    [[nodiscard]] constexpr bool any() const { return (words_[0] | words_[1]) != 0; }
    [[nodiscard]] constexpr bool empty() const { return !any(); }
    [[nodiscard]] constexpr int size() const {
        return std::popcount(words_[0]) + std::popcount(words_[1]);
    }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.is_on_grid() && ((words_[word_of(cell)] >> bit_of(cell)) & 1) != 0;
    }
    [[nodiscard]] constexpr bool meets(Cells other) const { return (*this & other).any(); }

    /// The leftmost cell of the lowest row. The set must not be empty.
    [[nodiscard]] constexpr Cell lowest() const {
        assert(any());
        if (words_[0] == 0 && words_[1] == 0) __builtin_unreachable();
        return Cell::at_index(words_[0] != 0 ? std::countr_zero(words_[0])
                                             : 64 + std::countr_zero(words_[1]));
    }
    /// 0 for an empty set.
    [[nodiscard]] constexpr int top_row() const {
        const int width =
            words_[1] != 0 ? 128 - std::countl_zero(words_[1]) : 64 - std::countl_zero(words_[0]);
        return (width + Cell::row_stride - 1) / Cell::row_stride;
    }
    /// One row of the set, with column 1 in the lowest bit.
    [[nodiscard]] constexpr unsigned row_bits(int row) const {
        const Cell first(Row{row}, Column{1});
        return (words_[word_of(first)] >> bit_of(first)) & 0xFFU;
    }
    /// The set as two integers, for hashing.
    [[nodiscard]] constexpr const std::array<std::uint64_t, 2>& words() const { return words_; }

    constexpr void add(Cell cell) { words_[word_of(cell)] |= mask_of(cell); }
    constexpr void remove(Cell cell) { words_[word_of(cell)] &= ~mask_of(cell); }
    constexpr void set(Cell cell, bool member) { member ? add(cell) : remove(cell); }
    constexpr Cell take_lowest() {
        const Cell cell = lowest();
        std::uint64_t& word = words_[0] != 0 ? words_[0] : words_[1];
        word &= word - 1;
        return cell;
    }
    /// Lets a cell and its right neighbour change places.
    constexpr void swap_pair(Cell left) {
        std::uint64_t& word = words_[word_of(left)];
        word ^= 3 * ((word ^ word >> 1) & mask_of(left));
    }
    /// Moves those of `cells` that are in the set down a row.
    constexpr void lower(Cells cells) { *this = (*this - cells) | (*this & cells).down(); }

    // The set moved by one cell. What leaves the grid is lost.
    [[nodiscard]] constexpr Cells up(int rows = 1) const {
        return of(bits() << (rows * Cell::row_stride));
    }
    [[nodiscard]] constexpr Cells down() const { return of(bits() >> Cell::row_stride); }
    [[nodiscard]] constexpr Cells left() const {
        return Cells{words_[0] >> 1, words_[1] >> 1} & columns(1, board_columns);
    }
    [[nodiscard]] constexpr Cells right() const {
        return Cells{words_[0] << 1, words_[1] << 1} & columns(1, board_columns);
    }
    [[nodiscard]] constexpr Cells neighbours() const { return up() | down() | left() | right(); }

    /// The set, and the cells of `path` that stand on it in unbroken columns.
    [[nodiscard]] constexpr Cells spread_up(Cells path) const {
        // Doubling the reach climbs sixteen rows in four steps.
        Cells reached = *this;
        for (int rows = 1; rows < grid_rows; rows *= 2) {
            reached |= path & reached.up(rows);
            path &= path.up(rows);
        }
        return reached;
    }

    friend constexpr Cells operator&(Cells a, Cells b) {
        return {a.words_[0] & b.words_[0], a.words_[1] & b.words_[1]};
    }
    friend constexpr Cells operator|(Cells a, Cells b) {
        return {a.words_[0] | b.words_[0], a.words_[1] | b.words_[1]};
    }
    friend constexpr Cells operator^(Cells a, Cells b) {
        return {a.words_[0] ^ b.words_[0], a.words_[1] ^ b.words_[1]};
    }
    friend constexpr Cells operator-(Cells a, Cells b) {
        return {a.words_[0] & ~b.words_[0], a.words_[1] & ~b.words_[1]};
    }
    constexpr Cells& operator&=(Cells other) { return *this = *this & other; }
    constexpr Cells& operator|=(Cells other) { return *this = *this | other; }
    constexpr Cells& operator-=(Cells other) { return *this = *this - other; }
    constexpr bool operator==(const Cells& other) const { return (*this ^ other).empty(); }

    struct End {};
    class Iterator;
    [[nodiscard]] constexpr Iterator begin() const;
    [[nodiscard]] static constexpr End end() { return {}; }

private:
    static constexpr std::uint64_t every_row = 0x0101010101010101;
    static const std::array<Cells, grid_rows + 1> rows_up_to;

    constexpr Cells(std::uint64_t low, std::uint64_t high) : words_{low, high} {}
    static constexpr Cells of(__uint128_t bits) {
        return {static_cast<std::uint64_t>(bits), static_cast<std::uint64_t>(bits >> 64)};
    }
    [[nodiscard]] constexpr __uint128_t bits() const {
        return static_cast<__uint128_t>(words_[1]) << 64 | words_[0];
    }
    static constexpr unsigned word_of(Cell cell) {
        assert(cell.is_on_grid());
        return static_cast<unsigned>(cell.index()) / 64;
    }
    static constexpr unsigned bit_of(Cell cell) { return static_cast<unsigned>(cell.index()) % 64; }
    static constexpr std::uint64_t mask_of(Cell cell) { return std::uint64_t{1} << bit_of(cell); }

    std::array<std::uint64_t, 2> words_{};
};

inline constexpr std::array<Cells, grid_rows + 1> Cells::rows_up_to = [] {
    std::array<Cells, grid_rows + 1> sets;
    for (int top = 1; top <= grid_rows; ++top) {
        sets[top] = sets[top - 1].up() | Cells((1U << board_columns) - 1, 0);
    }
    return sets;
}();

constexpr Cells Cells::up_to(int top) {
    return rows_up_to[top < 0 ? 0 : top > grid_rows ? grid_rows : top];
}

class Cells::Iterator {
public:
    constexpr explicit Iterator(Cells rest) : low_(rest.words_[0]), high_(rest.words_[1]) {}
    constexpr Cell operator*() const { return Cells(low_, high_).lowest(); }
    constexpr void operator++() {
        if (low_ != 0) {
            low_ &= low_ - 1;
        } else {
            high_ &= high_ - 1;
        }
    }
    constexpr bool operator==(End /*end*/) const { return (low_ | high_) == 0; }

private:
    std::uint64_t low_;
    std::uint64_t high_;
};

constexpr Cells::Iterator Cells::begin() const {
    return Iterator(*this);
}

}  // namespace panelfall
