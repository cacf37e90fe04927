// The part of Grid that moves blocks and slabs, once a frame.

#include <limits>

#include <boost/container/static_vector.hpp>

#include "engine/rules/grid.hpp"

namespace panelfall {

/// One frame's pass, from the bottom up. It visits only the cells that are on the move, and those
/// above a cell that changed.
class Grid::Pass {
public:
    Pass(Grid& grid, Frame now, const Level& level, EventSink events)
        : grid_(grid), now_(now), level_(level), events_(events) {}

    PassReport run() {
        if (grid_.fresh_.any()) grid_.may_have_settled_ = true;
        grid_.fresh_ = {};
        waiting_ = grid_.blocks_ - (grid_.hovering_ | grid_.dropping_ | grid_.matched_);
        to_visit_ = grid_.swapping_ | grid_.hovering_ | grid_.dropping_;
        advance_matches();

        // A slab lies above every earlier one that shares a column, and columns are otherwise
        // independent. So the order of dropping is as good as taking the rows from the bottom up.
        for (Slab& slab : grid_.slabs_) {
            if (to_visit_.any()) visit(slab.columns() & Cells::up_to(slab.bottom - 1));
            move(slab);
        }
        if (to_visit_.any()) visit(Cells::up_to(grid_rows));
        if (dropped_.any()) lower_dropped_blocks();

        if (turned_.any()) grid_.slabs_.erase_if([](const Slab& slab) { return slab.height == 0; });
        if (turned_.any() || !cleared_.empty()) pick_up();
        if (events_.is_listening()) record_landings();
        grid_.pass_due_ = next_due_;
        return report_;
    }

private:
    struct Cleared {
        Cells cells;
        Combos::Selection tracked_by;
    };

    void wake_in(Frame frames) { next_due_ = std::min(next_due_, now_ + frames); }

    void stir() { grid_.may_have_settled_ = true; }

    void mark_changed(Cells cells) {
        changed_ |= cells;
        to_visit_ |= cells.up();
    }

    void advance_matches() {
        for (Match& match : grid_.matches_) {
            if (match.due == static_cast<std::uint16_t>(now_)) advance(match);
            wake_in(static_cast<std::uint16_t>(match.due - now_));
        }
        if (cleared_.empty()) return;
        grid_.matches_.erase_if(
            [&](const Match& match) { return match.due == static_cast<std::uint16_t>(now_); });
    }

    void advance(Match& match) {
        const Cells blocks = grid_.blocks_in(match);
        if (blocks.meets(grid_.clearing_)) {
            pop_next(blocks);
            if ((blocks - grid_.popped_).empty()) return complete(blocks);
        }
        grid_.clearing_ |= blocks;
        match.due += level_.pop;
    }

    void pop_next(Cells blocks) {
        const Cells unpopped = blocks - grid_.popped_;
        const Cell cell = (unpopped - Cells::up_to(unpopped.top_row() - 1)).lowest();
        grid_.popped_.add(cell);
        ++report_.popped;
        if (!events_.is_listening()) return;
        events_.record(Event::Type::BlockPopped, Cells(cell), grid_.colour(cell),
                       (blocks & grid_.popped_).size());
    }

    void complete(Cells blocks) {
        const int size = blocks.size();
        report_.emptied += size;
        events_.record(Event::Type::MatchCompleted, blocks, size);
        cleared_.push_back({blocks, grid_.combos_.tracking(blocks)});
        grid_.combos_.release(blocks);
        for (Cells* cells : {&grid_.blocks_, &grid_.matched_, &grid_.clearing_, &grid_.popped_}) {
            *cells -= blocks;
        }
        for (Cells& cells : grid_.colour_bits_) cells -= blocks;
        mark_changed(blocks);
        carries_ |= blocks;
        stir();
    }

    void visit(Cells area) {
        for (Cells due = to_visit_ & area; due.any(); due = to_visit_ & area) {
            const Cell cell = due.lowest();
            to_visit_.remove(cell);
            if (grid_.swapping_.contains(cell)) {
                visit_swapping(cell);
            } else if (grid_.hovering_.contains(cell)) {
                visit_hovering(cell);
            } else if (grid_.dropping_.contains(cell)) {
                visit_dropping(cell);
            } else if (waiting_.contains(cell)) {
                visit_resting(cell);
            }
        }
    }

    /// What a swapping or hovering cell's timer is once this frame has counted it down.
    [[nodiscard]] Frame timer(Cell cell) const {
        // A hover of no frames is met one frame after its deadline.
        return std::max(static_cast<std::uint8_t>(grid_.timers_[cell.index()] - now_ + 1) - 1, 0);
    }

    void visit_resting(Cell cell) {
        const Cell below = cell.below();
        if (grid_.hovering_.contains(below)) {
            lose_support(cell, timer(below));
        } else if (grid_.is_empty(below)) {
            if (vacated_.contains(below)) {
                drop(cell);
            } else if (!grid_.swapping_.contains(below)) {
                lose_support(cell, level_.hover);
            }
        } else if (grid_.doomed_.contains(below) && carries_.contains(below)) {
            Frame frames = 0;
            Cell under = below;
            for (; grid_.swapping_.contains(under); under = under.below()) frames += timer(under);
            lose_support(cell,
                         frames + (grid_.hovering_.contains(under) ? timer(under) : level_.hover));
        }
    }

    void lose_support(Cell cell, Frame frames) {
        hover(cell, frames);
        if (!carries_.contains(cell)) return;
        picked_up_.add(cell);
        Cell under = cell.below();
        if (!grid_.is_empty(under)) {
            const Cells passed = grid_.swapping_ | ((grid_.hovering_ & carries_) - grid_.fresh_);
            while (passed.contains(under)) under = under.below();
        }
        if (carries_.contains(under) && (grid_.is_empty(under) || grid_.fresh_.contains(under))) {
            make_fresh(cell);
        }
    }

    void visit_swapping(Cell cell) {
        const Cell below = cell.below();
        if (const Frame left = timer(cell); left > 0) {
            wake_in(left);
            if (!carries_.contains(below)) return;
            mark_changed(Cells(cell));
            carries_.add(cell);
            if (grid_.blocks_.contains(cell)) grid_.doomed_.add(cell);
            return;
        }
        const bool doomed = grid_.doomed_.contains(cell);
        grid_.swapping_.remove(cell);
        grid_.committed_.remove(cell);
        grid_.doomed_.remove(cell);
        mark_changed(Cells(cell));
        stir();
        if (!grid_.blocks_.contains(cell)) return;
        if (doomed || grid_.is_empty(below) || grid_.hovering_.contains(below)) {
            hover(cell, level_.hover);
            if (grid_.fresh_.contains(below)) make_fresh(cell);
        } else {
            grid_.may_have_lines_ = true;
        }
    }

    void visit_hovering(Cell cell) {
        if (const Frame left = timer(cell); left > 0) return wake_in(left);
        const Cell below = cell.below();
        if (grid_.hovering_.contains(below)) return set_timer(cell, timer(below));
        grid_.hovering_.remove(cell);
        grid_.is_empty(below) ? drop(cell) : land(cell);
    }

    void visit_dropping(Cell cell) {
        const Cell below = cell.below();
        grid_.dropping_.remove(cell);
        if (grid_.is_empty(below)) {
            drop(cell);
        } else if (grid_.hovering_.contains(below)) {
            hover(cell, timer(below));
        } else {
            land(cell);
        }
    }

    void set_timer(Cell cell, Frame frames) {
        grid_.timers_[cell.index()] = static_cast<std::uint8_t>(now_ + frames);
        wake_in(frames);
    }

    void hover(Cell cell, Frame frames) {
        grid_.hovering_.add(cell);
        set_timer(cell, frames);
        mark_changed(Cells(cell));
        if (carries_.contains(cell.below())) carries_.add(cell);
        stir();
    }

    void make_fresh(Cell cell) {
        grid_.fresh_.add(cell);
        wake_in(1);
        grid_.may_have_lines_ = true;
    }

    void land(Cell cell) {
        landed_.add(cell);
        grid_.may_have_lines_ = true;
        stir();
    }

    void drop(Cell cell) {
        const Cell below = cell.below();
        grid_.blocks_.remove(cell);
        grid_.blocks_.add(below);
        grid_.dropping_.add(below);
        dropped_.add(cell);
        if (changed_.contains(below) || grid_.swapping_.contains(below)) lift_gap(below, cell);
    }

    /// Nothing in the pass depends on colours or tracking, so they follow for all drops at once.
    void lower_dropped_blocks() {
        for (Cells& cells : grid_.colour_bits_) cells.lower(dropped_);
        grid_.combos_.lower(dropped_);
        waiting_.lower(dropped_);
        stir();
        wake_in(1);
    }

    /// An empty cell comes up through what dropped into it, with its signals and its swap.
    void lift_gap(Cell from, Cell to) {
        for (Cells* cells :
             {&changed_, &carries_, &vacated_, &grid_.swapping_, &grid_.committed_}) {
            if (to.is_on_grid()) cells->set(to, cells->contains(from));
            cells->remove(from);
        }
        if (!to.is_on_grid()) return;
        grid_.timers_[to.index()] = grid_.timers_[from.index()];
        if (changed_.contains(to)) to_visit_ |= Cells(to).up();
    }

    void move(Slab& slab) {
        if (slab.phase == SlabPhase::Matched) {
            const Frame left = static_cast<std::uint16_t>(slab.turns_at - now_);
            left == 0 ? turn(slab) : wake_in(left);
        } else if (!is_supported(slab)) {
            drop(slab);
        } else if (slab.phase == SlabPhase::Falling) {
            land(slab);
        }
    }

    [[nodiscard]] bool is_supported(const Slab& slab) const {
        const int under = slab.bottom - 1;
        if (under == 0) return true;
        if (under <= grid_rows) return (grid_.occupied() & slab.columns()).row_bits(under) != 0;
        return std::any_of(grid_.slabs_.begin(), grid_.slabs_.end(),
                           [&](const Slab& other) { return slab.lies_on(other); });
    }

    void drop(Slab& slab) {
        const Cells left_behind = slab.columns() & Cells::row(slab.top());
        grid_.remove_from_masks(slab);
        slab.phase = SlabPhase::Falling;
        --slab.bottom;
        grid_.add_to_masks(slab);
        for (const Cell gap : slab.bottom_row() & (changed_ | grid_.swapping_)) {
            lift_gap(gap, gap.above(slab.height));
        }
        mark_changed(left_behind);
        vacated_ |= left_behind;
        wake_in(1);
    }

    void land(Slab& slab) {
        grid_.remove_from_masks(slab);
        slab.phase = SlabPhase::Resting;
        grid_.add_to_masks(slab);
        landed_slabs_ |= slab.cells();
        const int rows_on_screen = std::min(slab.top(), visible_rows) - slab.bottom + 1;
        if (rows_on_screen > slab.landed_rows) {
            slab.landed_rows = rows_on_screen;
            report_.shake = std::max<int>(report_.shake, slab.shake);
        }
        stir();
    }

    void turn(Slab& slab) {
        const Cells blocks = slab.bottom_row();
        grid_.remove_from_masks(slab);
        slab.phase = SlabPhase::Resting;
        ++slab.bottom;
        --slab.height;
        if (slab.landed_rows > 0) --slab.landed_rows;
        grid_.add_to_masks(slab);

        grid_.blocks_ |= blocks;
        to_visit_ -= blocks;
        for (const Cell cell : blocks) hover(cell, level_.garbage_hover);
        carries_ |= blocks;
        picked_up_ |= blocks;
        turned_ |= blocks;
        if (grid_.rules_ == RuleSet::Cascade) {
            cleared_slab_rows_.push_back({blocks, grid_.combos_.tracking(blocks)});
        }
        wake_in(1);
    }

    void pick_up() {
        Combos& combos = grid_.combos_;
        if (grid_.rules_ == RuleSet::Arcade) return combos.join(picked_up_);
        for (const Cleared& match : cleared_) combos.track(riders(match.cells), match.tracked_by);
        for (const Cleared& row : cleared_slab_rows_) {
            combos.track(riders(row.cells) | row.cells, row.tracked_by);
        }
    }

    /// The Waiting blocks above these cells, up to the first gap, and all that a slab there
    /// carries.
    [[nodiscard]] Cells riders(Cells cells) const {
        const Cells occupied = grid_.occupied();
        Cells reached = (cells.up() & occupied).spread_up(occupied);
        if (reached.meets(grid_.slab_cells_)) {
            for (const Slab& slab : grid_.slabs_) {
                const Cells whole = slab.cells();
                if (whole.meets(reached)) reached = (reached | whole).spread_up(occupied);
            }
        }
        return reached & waiting_;
    }

    void record_landings() const {
        if (landed_.any()) events_.record(Event::Type::BlocksLanded, landed_);
        if (landed_slabs_.any()) {
            events_.record(Event::Type::SlabsLanded, landed_slabs_, report_.shake);
        }
        if (turned_.any()) events_.record(Event::Type::SlabsTurned, turned_);
    }

    Grid& grid_;
    const Frame now_;
    const Level& level_;
    const EventSink events_;
    PassReport report_;
    Frame next_due_ = std::numeric_limits<Frame>::max();

    Cells to_visit_;
    /// The blocks that were Waiting when the pass began.
    Cells waiting_;
    // The signals that a cell passes upward.
    Cells changed_;
    Cells carries_;
    Cells vacated_;

    /// Where the blocks that dropped came from.
    Cells dropped_;
    Cells picked_up_;
    Cells landed_;
    Cells landed_slabs_;
    Cells turned_;
    boost::container::static_vector<Cleared, max_matches> cleared_;
    boost::container::static_vector<Cleared, max_slabs> cleared_slab_rows_;
};

PassReport Grid::pass(Frame now, const Level& level, EventSink events) {
    const PassReport report =
        now >= pass_due_ ? Pass(*this, now, level, events).run() : PassReport();
    const bool looks_again = may_have_lines_ || (may_have_settled_ && !combos_.empty());
    next_due_ = looks_again ? now + 1 : pass_due_;
    return report;
}

}  // namespace panelfall
