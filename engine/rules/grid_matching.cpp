// The part of Grid that finds matches, and decides which tracked blocks have settled.

#include "engine/rules/grid.hpp"

namespace panelfall {
namespace {

/// The highest row on which a block can settle.
constexpr int top_settling_row = 14;

}  // namespace

Cells Grid::lines() const {
    return lines_among(((resting() | fresh_) & Cells::visible()) - coloured(colourless),
                       colour_bits_);
}

std::optional<MatchReport> Grid::find_match(Frame now, const Level& level, Supply& supply,
                                            EventSink events) {
    if (!may_have_lines_) return std::nullopt;
    may_have_lines_ = false;
    const Cells found = lines();
    if (found.empty()) return std::nullopt;
    stir();

    MatchReport report;
    report.size = found.size();
    report.shock_blocks = (found & coloured(shock_colour)).size();
    events.record(Event::Type::MatchStarted, found, report.size);

    combos_.release(found & fresh_);
    report.extended = combos_.extend(found, events);
    start_clock(found, now + level.flash + level.face);

    const Cells slab_cells = match_slabs(found);
    const int pops = report.size + (slab_cells & Cells::visible()).size();
    report.duration = level.flash + level.face + level.pop * pops;
    if (slab_cells.empty()) return report;

    events.record(Event::Type::SlabsMatched, slab_cells, report.duration);
    const Cells turning = start_turning(slab_cells, now + report.duration, supply);
    if (rules_ == RuleSet::Cascade) {
        combos_.track(turning | found, report.extended);
    } else if (report.is_link()) {
        combos_.join(turning - coloured(colourless));
    }
    return report;
}

void Grid::start_clock(Cells blocks, Frame due) {
    unsigned tags_in_use = 0;
    for (const Match& match : matches_) tags_in_use |= 1U << match.tag;
    const auto tag = static_cast<std::uint8_t>(std::countr_one(tags_in_use));
    matches_.push_back({static_cast<std::uint16_t>(due), tag});
    for (const Cell cell : blocks) timers_[cell.index()] = tag;
    matched_ |= blocks;
    hovering_ -= blocks;
    fresh_ -= blocks;
}

Cells Grid::blocks_in(const Match& match) const {
    if (matches_.size() == 1) return matched_;
    Cells cells;
    for (const Cell cell : matched_) {
        if (timers_[cell.index()] == match.tag) cells.add(cell);
    }
    return cells;
}

/// Matches the slabs that these blocks reach, and returns their cells.
Cells Grid::match_slabs(Cells blocks) {
    const Cells touched = blocks.neighbours() & slab_cells_;
    if (touched.empty()) return {};

    FixedVector<std::uint8_t, max_slabs> reached;
    const auto match_each = [&](const auto& is_reached) {
        for (int i = 0; i < slabs_.size(); ++i) {
            Slab& slab = slabs_[i];
            if (slab.phase != SlabPhase::Resting || !is_reached(slab)) continue;
            if (slab.bottom > visible_rows && !slab.matches_off_screen) continue;
            // Above the grid there would be no cells for its blocks.
            if (slab.bottom > grid_rows) continue;
            slab.phase = SlabPhase::Matched;
            reached.push_back(i);
        }
    };
    match_each([&](const Slab& slab) { return slab.cells().meets(touched); });

    Cells cells;
    int last_dropped = -1;
    // NOLINTNEXTLINE(modernize-loop-convert): `reached` grows in the loop
    for (int next = 0; next < reached.size(); ++next) {
        const Slab& from = slabs_[reached[next]];
        cells |= from.cells();
        last_dropped = std::max<int>(last_dropped, reached[next]);
        match_each([&](const Slab& slab) {
            return slab.metal == from.metal && slab.shares_an_edge(from);
        });
    }
    for (int i = 0; i <= last_dropped; ++i) slabs_[i].matches_off_screen = true;
    matched_slab_cells_ |= cells;
    return cells;
}

/// Sets the clock and the colours of slabs just matched, and returns their bottom rows.
Cells Grid::start_turning(Cells slab_cells, Frame turns_at, Supply& supply) {
    Cells bottom_rows;
    for (Slab& slab : slabs_) {
        if (!slab.cells().meets(slab_cells)) continue;
        slab.turns_at = static_cast<std::uint16_t>(turns_at);
        bottom_rows |= slab.bottom_row();
    }

    int pops_left = (slab_cells & Cells::visible()).size();
    for (int row = slab_cells.lowest().row(); row <= slab_cells.top_row(); ++row) {
        const Cells turning = bottom_rows & Cells::row(row);
        if (turning.any()) {
            const ColourRow colours = supply.next_garbage_row();
            for (const Cell cell : turning) set_colour(cell, colours[cell.column() - 1]);
        }
        for (int column = board_columns; column >= 1; --column) {
            const Cell cell(Row{row}, Column{column});
            if (!slab_cells.contains(cell)) continue;
            pops_left = std::max(pops_left - 1, 0);
            timers_[cell.index()] = pops_left;
        }
    }
    return bottom_rows;
}

/// The blocks and slabs that rest on the floor through nothing but others that do.
Cells Grid::steady() const {
    const Cells at_rest = resting();
    Cells cells = (at_rest & Cells::row(1)).spread_up(at_rest);
    // A slab rests only on slabs that were dropped before it, so one sweep finds them all.
    for (const Slab& slab : slabs_) {
        if (slab.phase != SlabPhase::Resting) continue;
        if (slab.bottom == 1 || slab.bottom_row().meets(cells.up())) {
            cells = (cells | slab.cells()).spread_up(at_rest);
        }
    }
    return cells;
}

void Grid::release_settled_blocks() {
    if (!may_have_settled_) return;
    may_have_settled_ = false;
    if (combos_.empty()) return;
    const Cells candidates = combos_.tracked() & Cells::up_to(top_settling_row) &
                             (resting() | (blocks_of(colourless) - fresh_));
    if (candidates.empty()) return;
    combos_.release(rules_ == RuleSet::Cascade ? candidates & (steady().up() | Cells::row(1))
                                               : candidates - swapping_.up());
}

}  // namespace panelfall
