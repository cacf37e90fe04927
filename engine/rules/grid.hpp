#pragma once

#include <optional>

#include "engine/rules/block.hpp"
#include "engine/rules/combo.hpp"
#include "engine/rules/level.hpp"
#include "engine/rules/lines.hpp"
#include "engine/rules/slab.hpp"
#include "engine/rules/supply.hpp"

namespace panelfall {

/// What a new match means for its stack.
struct MatchReport {
    int size = 0;
    int shock_blocks = 0;
    /// Until its last pop, and its slabs' turning.
    Frame duration = 0;
    Combos::Selection extended = 0;

    [[nodiscard]] bool is_link() const { return extended != 0; }
};

/// What a pass means for its stack.
struct PassReport {
    int popped = 0;
    /// The blocks of the matches that completed.
    int emptied = 0;
    /// The largest shake figure of the slabs that landed.
    int shake = 0;
};

/// The blocks and slabs of one stack, and the Combos that track them.
///
/// Every property is a set of cells, and every timer a deadline, so a frame on which nothing is
/// due costs one comparison.
class Grid {
public:
    /// A piece waits in its queue while the board holds this many slabs.
    static constexpr int max_slabs = 72;
    using Slabs = FixedVector<Slab, max_slabs>;

    explicit Grid(RuleSet rules = RuleSet::Cascade) : rules_(rules) {}

    [[nodiscard]] RuleSet rules() const { return rules_; }

    // Blocks by phase. Only `swapping` holds empty cells too.
    [[nodiscard]] Cells blocks() const { return blocks_; }
    [[nodiscard]] Cells resting() const {
        return blocks_ - (swapping_ | hovering_ | dropping_ | matched_);
    }
    [[nodiscard]] Cells swapping() const { return swapping_; }
    [[nodiscard]] Cells hovering() const { return hovering_; }
    [[nodiscard]] Cells dropping() const { return dropping_; }
    /// Matched and Clearing blocks.
    [[nodiscard]] Cells matched() const { return matched_; }
    [[nodiscard]] Cells clearing() const { return clearing_; }
    [[nodiscard]] Cells popped() const { return popped_; }
    [[nodiscard]] Cells blocks_of(Colour colour) const { return coloured(colour) & blocks_; }
    [[nodiscard]] const ColourBits& colour_bits() const { return colour_bits_; }

    /// In the order in which they were dropped.
    [[nodiscard]] const Slabs& slabs() const { return slabs_; }
    [[nodiscard]] Cells slab_cells() const { return slab_cells_; }
    [[nodiscard]] Cells falling_slab_cells() const { return falling_slab_cells_; }
    [[nodiscard]] Cells matched_slab_cells() const { return matched_slab_cells_; }
    [[nodiscard]] Cells occupied() const { return blocks_ | slab_cells_; }
    [[nodiscard]] const Combos& combos() const { return combos_; }
    Combos& combos() { return combos_; }

    /// Of a block, or of the block that a cell in a matched slab's bottom row will become.
    [[nodiscard]] Colour colour(Cell cell) const;
    /// Of a block or an empty cell.
    [[nodiscard]] Phase phase(Cell cell) const;
    [[nodiscard]] std::optional<Block> block(Cell cell) const;
    /// The frames after `now` until a swapping, hovering or flashing cell moves on, or a matched
    /// slab turns. 0 for other cells.
    [[nodiscard]] Frame frames_left(Cell cell, Frame now) const;
    /// The cells of matched slabs that have popped by `now`: from the bottom row up, right to left.
    /// A player sees a colour inside garbage only from then on.
    [[nodiscard]] Cells revealed(Frame now, const Level& level) const;

    [[nodiscard]] bool is_topped_out() const {
        return (occupied() - falling_slab_cells_).meets(Cells::row(visible_rows));
    }
    [[nodiscard]] bool is_busy() const {
        return ((blocks_ & swapping_) | hovering_ | dropping_ | matched_ | falling_slab_cells_ |
                matched_slab_cells_)
            .meets(Cells::visible());
    }
    [[nodiscard]] bool has_falling_slab() const { return falling_slabs_ > 0; }
    [[nodiscard]] bool has_room_for_a_slab() const {
        return !has_falling_slab() && !occupied().meets(Cells::rows(visible_rows, grid_rows)) &&
               !slabs_.full();
    }
    /// The first frame on which matching, settling or the pass may have something to do.
    [[nodiscard]] Frame next_due() const { return next_due_; }

    /// Puts a resting block on a cell that holds no slab. `no_colour` empties it.
    void place(Cell cell, Colour colour);
    /// Puts a slab on empty cells. Slabs must be placed from the bottom up.
    void place(const Slab& slab);
    /// Lets a piece appear, falling, just above the screen.
    void drop(Piece piece, Column left);
    /// Moves everything up, and fills row 1.
    void push_row(const ColourRow& row);
    /// Makes colourless what is inside garbage and has not been revealed.
    void forget_hidden_colours(Frame now, const Level& level);

    [[nodiscard]] bool can_swap(Cell left) const;
    void start_swap(Cell left, Frame now);

    /// The blocks that stand in lines of three or more and are able to match.
    [[nodiscard]] Cells lines() const;
    /// Matches whatever has come to stand in a line, with the slabs that it touches.
    std::optional<MatchReport> find_match(Frame now, const Level& level, Supply& supply,
                                          EventSink events);
    /// Lets the tracked blocks that have settled leave their Combos.
    void release_settled_blocks();
    /// Pops, drops, lands and turns whatever is due.
    PassReport pass(Frame now, const Level& level, EventSink events);

    bool operator==(const Grid&) const = default;

private:
    class Pass;

    /// A match in progress. Its blocks carry its `tag` in `timers_`.
    struct [[gnu::packed]] Match {
        /// When it next changes, modulo 65,536.
        std::uint16_t due;
        std::uint8_t tag;
        bool operator==(const Match&) const = default;
    };
    /// Three blocks each, on the screen and one row risen above it.
    static constexpr int max_matches = (visible_rows + 1) * board_columns / 3;

    [[nodiscard]] Cells coloured(Colour colour) const;
    [[nodiscard]] bool is_empty(Cell cell) const {
        return !cell.is_floor() && !blocks_.contains(cell) && !slab_cells_.contains(cell);
    }
    [[nodiscard]] Cells blocks_in(const Match& match) const;
    [[nodiscard]] Cells steady() const;
    void set_colour(Cell cell, Colour colour);
    void add_to_masks(const Slab& slab);
    void remove_from_masks(const Slab& slab);
    void stir();
    void start_clock(Cells blocks, Frame due);
    Cells match_slabs(Cells blocks);
    Cells start_turning(Cells slab_cells, Frame turns_at, Supply& supply);

    Frame next_due_ = 0;
    Frame pass_due_ = 0;
    RuleSet rules_;
    /// Whether a block may have come to stand in a line since lines were last looked for.
    bool may_have_lines_ = false;
    /// Whether a tracked block may have settled since that was last looked at.
    bool may_have_settled_ = false;
    std::uint8_t falling_slabs_ = 0;

    Cells blocks_;
    Cells slab_cells_;
    Cells falling_slab_cells_;
    Cells matched_slab_cells_;
    Cells swapping_;
    Cells hovering_;
    Cells dropping_;
    Cells matched_;
    Cells clearing_;
    Cells popped_;
    /// Swapping cells that cannot be swapped back.
    Cells committed_;
    /// Swapping blocks that will hover when their swap ends.
    Cells doomed_;
    /// Blocks in their first frame of hovering over a clear, which can still match.
    Cells fresh_;
    ColourBits colour_bits_;

    /// For a swapping or hovering cell its deadline, modulo 256. For a matched block its match's
    /// tag. For a cell of a matched slab, how many cells pop after it.
    std::array<std::uint8_t, Cell::index_count> timers_{};
    FixedVector<Match, max_matches> matches_;
    Combos combos_;
    Slabs slabs_;
};

}  // namespace panelfall
