#pragma once

#include "engine/rules/fixed_vector.hpp"
#include "engine/rules/units.hpp"

namespace panelfall {

/// Garbage that is not on a board yet. Packed, because a stack has room for 256 of them.
class [[gnu::packed]] Piece {
public:
    /// In the order in which they queue.
    enum class Rank : std::uint8_t { Chain, Plain, Metal };
    /// A chain slab grows no higher.
    static constexpr int max_height = 4095;

    constexpr Piece() = default;
    constexpr Piece(Rank rank, int width, int height, bool metal, Frame earned)
        : earned_(earned),
          height_(height),
          width_(width),
          metal_(metal ? 1 : 0),
          rank_(static_cast<unsigned>(rank)) {}
    static constexpr Piece plain(int width, Frame earned) {
        return {Rank::Plain, width, 1, false, earned};
    }
    static constexpr Piece metal(Frame earned) {
        return {Rank::Metal, board_columns, 1, true, earned};
    }
    static constexpr Piece chain(int height, Frame earned) {
        return {Rank::Chain, board_columns, height, false, earned};
    }

    [[nodiscard]] constexpr Rank rank() const { return static_cast<Rank>(rank_); }
    [[nodiscard]] constexpr int width() const { return width_; }
    [[nodiscard]] constexpr int height() const { return height_; }
    [[nodiscard]] constexpr int area() const { return width() * height(); }
    [[nodiscard]] constexpr bool is_metal() const { return metal_ != 0; }
    [[nodiscard]] constexpr Frame earned() const { return earned_; }

    bool operator==(const Piece&) const = default;

private:
    static_assert(max_frames < 1 << 22);
    std::uint64_t earned_ : 22 = 0;
    std::uint64_t height_ : 12 = 0;
    std::uint64_t width_ : 3 = 0;
    std::uint64_t metal_ : 1 = 0;
    std::uint64_t rank_ : 2 = 0;
};

/// A chain slab that is still growing. Its Combo keeps it, and a queue keeps a place for it.
struct [[gnu::packed]] OpenSlab {
    std::uint16_t rows = 0;
    Frame earned = 0;
    bool operator==(const OpenSlab&) const = default;
};

/// Pieces in the order in which they leave a player, or drop on one.
class GarbageQueue {
public:
    /// A further piece is discarded.
    static constexpr int capacity = 128;
    /// The least time from earning a piece to its leaving.
    static constexpr Frame wait_frames = 91;

    /// Open slabs are not among these.
    [[nodiscard]] const FixedVector<Piece, capacity>& pieces() const { return pieces_; }
    [[nodiscard]] int size() const { return pieces_.size(); }
    [[nodiscard]] bool empty() const { return pieces_.empty(); }

    void push(Piece piece);
    Piece pop() { return pieces_.pop_front(); }

    /// Adds a row to a chain slab, which holds back all but closed ones until it is closed.
    void grow(OpenSlab& slab, Frame now);
    void close(OpenSlab& slab);

    [[nodiscard]] bool front_may_leave(Frame now) const {
        return !empty() && now - pieces_.front().earned() >= wait_frames &&
               (open_slabs_ == 0 || pieces_.front().rank() == Piece::Rank::Chain);
    }

    bool operator==(const GarbageQueue&) const = default;

private:
    [[nodiscard]] bool full() const { return size() + open_slabs_ == capacity; }

    std::uint8_t open_slabs_ = 0;
    FixedVector<Piece, capacity> pieces_;
};

}  // namespace panelfall
