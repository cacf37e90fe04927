#include "game/screens/cpu/coach_marks.hpp"

#include "engine/search/cpu/coach.hpp"

namespace panelfall {
namespace {

Text advice_for(const MissedLink& miss) {
    if (!miss.swap.is_somewhere()) {
        return Text{"Left alone, this makes x{}", "Ohne Tausch wird daraus x{}"}.with(miss.chain);
    }
    return Text{"A swap in row {}, column {} makes x{}",
                "Ein Tausch in Reihe {}, Spalte {} gibt x{}"}
        .with(miss.swap.row, miss.swap.column, miss.chain);
}

}  // namespace

MarkSource coach_marks(const Replay& replay) {
    return [coach = std::make_shared<Coach>(replay)](std::vector<ViewerMark>& marks) {
        std::vector<MissedLink> misses;
        const bool has_more = coach->study(misses);
        for (const MissedLink& miss : misses) {
            marks.push_back({miss.from, miss.player, advice_for(miss),
                             [coach, miss] { return better_line(coach->replay(), miss); }});
        }
        return has_more;
    };
}

}  // namespace panelfall
