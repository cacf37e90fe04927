#include "engine/search/solver/rest_search.hpp"

#include "engine/search/solver/swap_bound.hpp"

namespace panelfall {
namespace {

/// Among lines that may be equally short, those nearest to their end go first.
constexpr int tie_breaks = 8;
constexpr std::size_t rest_share = 64;
constexpr std::size_t largest_rest_batch = 4096;

PuzzleGame resting_root(const PuzzleGame& start) {
    PuzzleGame timeless = start;
    timeless.stop_the_clock();
    Attempt attempt(timeless);
    attempt.settle();
    return attempt.game();
}

}  // namespace

RestSearch::RestSearch(const PuzzleGame& start, int threads, std::size_t memory_bytes)
    : root_(resting_root(start)), tree_(RestState(root_).hash(), memory_bytes) {
    for (int i = 0; i < threads; ++i) workers_.emplace_back(root_);
}

std::vector<std::vector<Swap>> RestSearch::advance() {
    least_length_ = std::max(least_length_, tree_.best_priority() / tie_breaks);
    const std::vector<SearchTree::Node> nodes = tree_.take(
        std::min(1 + expanded_ / 8, largest_rest_batch), (least_length_ + 1) * tie_breaks - 1);
    expanded_ += nodes.size();

    std::vector<std::vector<Swap>> wins;
    for (const Expansion& expansion : expand_all(workers_, tree_, nodes, rest_share)) {
        positions_ += expansion.positions;
        for (const Successor& next : expansion.successors) {
            if (next.wins) {
                wins.push_back(tree_.swaps_to(next.parent));
                wins.back().push_back(next.swap);
            } else if (tree_.is_full() || next.depth == SearchTree::max_depth) {
                overflowed_ = true;
            } else if (tree_.is_new(next.hash, next.depth)) {
                tree_.add(next.parent, next.swap, next.hash, next.priority);
            }
        }
    }
    return wins;
}

PuzzleGame& RestSearch::Worker::room(std::size_t depth, const PuzzleGame& any) {
    while (rooms_.size() <= depth) rooms_.push_back(any);
    return rooms_[depth];
}

void RestSearch::Worker::expand(const SearchTree& tree, SearchTree::Node node,
                                Expansion& expansion) {
    const RestState& state =
        cache_.state_at(tree, node, [&](const RestState& before, Swap swap, std::size_t depth) {
            return before.after(swap.at.cell(), room(depth, before.game()));
        });
    const int depth = cache_.depth() + 1;
    PuzzleGame& next_room = room(depth, state.game());
    for (const Cell left : state.swaps()) {
        ++expansion.positions;
        if (depth == limit_ && !state.may_win_with(left)) continue;
        const RestState next = state.after(left, next_room);
        Successor successor{node, {0, Position(left)}, depth, next.game().is_won()};
        if (!successor.wins) {
            if (next.game().is_over() || depth == limit_) continue;
            const int least = std::max(1, least_swaps(next.game(), next.layout()));
            if (depth + least > limit_) continue;
            successor.hash = next.hash();
            if (!tree.is_new(successor.hash, depth)) continue;
            successor.priority = (depth + least) * tie_breaks + std::min(least, tie_breaks - 1);
        }
        expansion.successors.push_back(successor);
    }
}

}  // namespace panelfall
