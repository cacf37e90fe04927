#pragma once

#include "engine/rules/grid.hpp"
#include "engine/rules/lines.hpp"

namespace panelfall {

/// Stirs one more number into a hash.
constexpr std::uint64_t mix_hash(std::uint64_t hash, std::uint64_t value) {
    const __uint128_t product = static_cast<__uint128_t>(hash ^ value ^ 0x2D358DCCAA6C78A5) *
                                std::uint64_t{0x9E3779B97F4A7C15};
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

constexpr std::uint64_t mix_hash(std::uint64_t hash, Cells cells) {
    return mix_hash(mix_hash(hash, cells.words()[0]), cells.words()[1]);
}

/// Which colour is where, without time. It knows enough to tell that a swap makes no match, which
/// is all that most swaps need; whatever does match is played on the engine.
class Layout {
public:
    Layout() = default;
    explicit Layout(const Grid& grid) : bits_(grid.colour_bits()) {}

    [[nodiscard]] Cells blocks() const { return bits_[0] | bits_[1] | bits_[2] | bits_[3]; }
    /// All but the colourless ones.
    [[nodiscard]] Cells coloured() const { return blocks() - blocks_of(colourless); }
    [[nodiscard]] Cells blocks_of(Colour colour) const {
        Cells cells = blocks();
        for (unsigned bit = 0; bit < bits_.size(); ++bit) {
            cells = (colour >> bit & 1) != 0 ? cells & bits_[bit] : cells - bits_[bit];
        }
        return cells;
    }
    [[nodiscard]] Colour colour(Cell cell) const {
        unsigned colour = 0;
        for (unsigned bit = 0; bit < bits_.size(); ++bit) {
            colour |= static_cast<unsigned>(bits_[bit].contains(cell)) << bit;
        }
        return static_cast<Colour>(colour);
    }
    [[nodiscard]] Cells lines() const { return lines_among(coloured() & Cells::visible(), bits_); }

    /// The left cells of the swaps that would change something.
    [[nodiscard]] Cells unlike_pairs() const {
        Cells cells;
        for (const Cells bit : bits_) cells |= bit ^ bit.left();
        return cells & Cells::columns(1, board_columns - 1) & Cells::visible();
    }
    [[nodiscard]] Cells differences(const Layout& other) const {
        Cells cells;
        for (unsigned bit = 0; bit < bits_.size(); ++bit) cells |= bits_[bit] ^ other.bits_[bit];
        return cells;
    }
    [[nodiscard]] std::uint64_t hash(std::uint64_t seed) const {
        for (const Cells bit : bits_) seed = mix_hash(seed, bit);
        return seed;
    }

    void swap(Cell left) {
        for (Cells& bit : bits_) bit.swap_pair(left);
    }
    /// What is in and above the cell moves up.
    void insert(Cell cell, Colour colour) {
        const Cells lifted = Cells(cell).spread_up(Cells::up_to(grid_rows));
        for (unsigned bit = 0; bit < bits_.size(); ++bit) {
            bits_[bit] = (bits_[bit] - lifted) | (bits_[bit] & lifted).up();
            bits_[bit].set(cell, (colour >> bit & 1) != 0);
        }
    }
    void remove(Cells cells) {
        for (Cells& bit : bits_) bit -= cells;
    }
    /// Lets every block fall as far as it can.
    void collapse() {
        for (;;) {
            const Cells all = blocks();
            const Cells falling = (all - all.up() - Cells::row(1)).spread_up(all);
            if (falling.empty()) return;
            for (Cells& bit : bits_) bit.lower(falling);
        }
    }

    bool operator==(const Layout&) const = default;

private:
    ColourBits bits_{};
};

}  // namespace panelfall
