#pragma once

#include "engine/rules/cells.hpp"
#include "engine/rules/events.hpp"
#include "engine/rules/garbage_queue.hpp"

namespace panelfall {

/// Follows the blocks that a match set falling, until they settle. Players call it a chain.
class Combo {
public:
    [[nodiscard]] Cells tracked() const { return tracked_; }
    /// The further matches that its blocks took part in. 1 is shown as "x2".
    [[nodiscard]] int cascades() const { return cascades_; }
    /// The garbage that it has earned.
    [[nodiscard]] const OpenSlab& chain_slab() const { return chain_slab_; }

    bool operator==(const Combo&) const = default;

private:
    friend class Combos;

    Cells tracked_;
    std::uint16_t cascades_ = 0;
    OpenSlab chain_slab_;
};

/// A stack's live Combos, oldest first.
class Combos {
public:
    /// What would start a further Combo joins the newest.
    static constexpr int capacity = 16;
    /// Some of the Combos, as a bit for each. It holds until one finishes.
    using Selection = unsigned;

    [[nodiscard]] const Combo* begin() const { return combos_.begin(); }
    [[nodiscard]] const Combo* end() const { return combos_.end(); }
    [[nodiscard]] int size() const { return combos_.size(); }
    [[nodiscard]] bool empty() const { return combos_.empty(); }

    [[nodiscard]] Cells tracked() const {
        Cells all;
        for (const Combo& combo : combos_) all |= combo.tracked_;
        return all;
    }
    /// 0 while no Combo has a cascade, and otherwise 1 + the most cascades.
    [[nodiscard]] int chain() const;
    [[nodiscard]] Selection tracking(Cells cells) const;

    /// Adds blocks to some Combos or, if none is selected, to a new one. Returns where they went.
    Selection track(Cells cells, Selection selection);
    /// Adds blocks to the one Combo of the arcade rules.
    void join(Cells cells) { track(cells, empty() ? 0 : 1); }
    void release(Cells cells) {
        for (Combo& combo : combos_) combo.tracked_ -= cells;
    }

    /// Counts a match for each Combo that tracks one of its blocks, and returns those.
    Selection extend(Cells match, EventSink events);
    /// Adds a row to the chain slab of the longest of some Combos.
    void earn_chain_row(Selection extended, GarbageQueue& outgoing, Frame now);
    /// Ends the Combos that track nothing. Returns how many of them had a cascade.
    int finish(GarbageQueue& outgoing, EventSink events);

    // Tracking belongs to the block, so it moves when the block does.
    void swap_pair(Cell left) {
        for (Combo& combo : combos_) combo.tracked_.swap_pair(left);
    }
    void lower(Cells cells) {
        for (Combo& combo : combos_) combo.tracked_.lower(cells);
    }
    void move_up() {
        for (Combo& combo : combos_) combo.tracked_ = combo.tracked_.up();
    }

    bool operator==(const Combos&) const = default;

private:
    FixedVector<Combo, capacity> combos_;
};

}  // namespace panelfall
