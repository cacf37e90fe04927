#include "engine/rules/combo.hpp"

namespace panelfall {
namespace {

bool is_selected(Combos::Selection selection, int index) {
    return (selection >> index & 1) != 0;
}

}  // namespace

int Combos::chain() const {
    int most = 0;
    for (const Combo& combo : combos_) most = std::max(most, combo.cascades());
    return most == 0 ? 0 : most + 1;
}

Combos::Selection Combos::tracking(Cells cells) const {
    Selection selection = 0;
    for (int i = 0; i < size(); ++i) {
        if (combos_[i].tracked_.meets(cells)) selection |= 1U << i;
    }
    return selection;
}

Combos::Selection Combos::track(Cells cells, Selection selection) {
    if (cells.empty()) return selection;
    if (selection == 0) {
        if (!combos_.full()) combos_.push_back({});
        selection = 1U << (size() - 1);
    }
    for (int i = 0; i < size(); ++i) {
        if (is_selected(selection, i)) combos_[i].tracked_ |= cells;
    }
    return selection;
}

Combos::Selection Combos::extend(Cells match, EventSink events) {
    const Selection extended = tracking(match);
    for (int i = 0; i < size(); ++i) {
        if (!is_selected(extended, i)) continue;
        Combo& combo = combos_[i];
        if (combo.cascades_ < UINT16_MAX) ++combo.cascades_;
        combo.tracked_ |= match;
        events.record(Event::Type::ComboExtended, match, combo.cascades());
    }
    return extended;
}

void Combos::earn_chain_row(Selection extended, GarbageQueue& outgoing, Frame now) {
    Combo* longest = nullptr;
    for (int i = 0; i < size(); ++i) {
        if (!is_selected(extended, i)) continue;
        if (longest == nullptr || combos_[i].cascades_ > longest->cascades_) longest = &combos_[i];
    }
    if (longest != nullptr) outgoing.grow(longest->chain_slab_, now);
}

int Combos::finish(GarbageQueue& outgoing, EventSink events) {
    int finished = 0;
    combos_.erase_if([&](Combo& combo) {
        if (combo.tracked_.any()) return false;
        if (combo.cascades_ > 0) {
            ++finished;
            outgoing.close(combo.chain_slab_);
            events.record(Event::Type::ComboFinished, {}, combo.cascades());
        }
        return true;
    });
    return finished;
}

}  // namespace panelfall
