#pragma once

#include <variant>

#include "engine/rules/block.hpp"
#include "engine/rules/fixed_vector.hpp"
#include "engine/rules/level.hpp"
#include "engine/rules/seeded_random.hpp"

namespace panelfall {

/// Colours rows that follow on from each other without making a line.
struct RowMaker {
    SeededRandom random;
    ColourRow last{};
    std::uint8_t colours = 0;
    bool neighbours_differ = false;

    const ColourRow& next();
    bool operator==(const RowMaker&) const = default;
};

/// The rows that rise. A batch is made row by row as it is needed, so only generators are kept.
class RisingRows {
public:
    /// Row 1 first.
    using OpeningBoard = std::array<ColourRow, 7>;

    /// Deals the opening board into `board`.
    RisingRows(std::uint64_t seed, const Level& level, bool opening_neighbours_differ,
               OpeningBoard& board);

    /// The next row, with 0, 1 or 2 shock blocks.
    ColourRow next(int shock_blocks);
    bool operator==(const RisingRows&) const = default;

private:
    void start_batch();

    std::uint64_t seed_;
    RowMaker maker_;
    SeededRandom marker_;
    std::uint8_t last_marks_ = 0;
    std::uint8_t rows_left_ = 0;
    bool marked_;
};

/// The rows that garbage turns into.
class GarbageRows {
public:
    GarbageRows(std::uint64_t seed, const Level& level, RuleSet rules);

    ColourRow next();
    bool operator==(const GarbageRows&) const = default;

private:
    std::uint64_t seed_;
    RowMaker maker_;
    RowMaker at_half_batch_;
    std::uint8_t taken_ = 0;
    bool repeats_;
};

/// A puzzle's own rows. Colourless rows follow them.
using GivenRows = FixedVector<ColourRow, 12>;

/// Where a stack's new blocks come from: a seed, or a puzzle.
class Supply {
public:
    explicit Supply(const GivenRows& rising = {}, const GivenRows& garbage = {})
        : source_(Given{rising, garbage}) {}
    Supply(const RisingRows& rising, const GarbageRows& garbage)
        : source_(Seeded{rising, garbage}) {}

    ColourRow next_rising_row(int shock_blocks);
    ColourRow next_garbage_row();
    /// How many of a puzzle's rows for garbage are left.
    [[nodiscard]] int given_garbage_rows() const {
        const auto* given = std::get_if<Given>(&source_);
        return given != nullptr ? given->garbage.size() : 0;
    }
    bool operator==(const Supply&) const = default;

private:
    struct Given {
        GivenRows rising;
        GivenRows garbage;
        bool operator==(const Given&) const = default;
    };
    struct Seeded {
        RisingRows rising;
        GarbageRows garbage;
        bool operator==(const Seeded&) const = default;
    };

    std::variant<Given, Seeded> source_;
};

}  // namespace panelfall
