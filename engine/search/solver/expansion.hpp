#pragma once

#include <atomic>
#include <future>

#include "engine/search/solver/search_tree.hpp"

// What both searches share: going on from a batch of nodes, on several threads.

namespace panelfall {

/// A position one swap on from a node.
struct Successor {
    SearchTree::Node parent = 0;
    Swap swap;
    int depth = 0;
    bool wins = false;
    std::uint64_t hash = 0;
    int priority = 0;
    /// Positions of one family promise much the same.
    std::uint64_t family = 0;
};

struct Expansion {
    std::vector<Successor> successors;
    /// The swaps that were tried.
    std::uint64_t positions = 0;
};

/// Keeps the states along the last path that it played, since the next mostly starts alike.
template <typename State>
class PathCache {
public:
    explicit PathCache(const State& root) : states_{root} {}

    [[nodiscard]] int depth() const { return static_cast<int>(path_.size()) - 1; }

    /// `play(state, swap, depth)` gives the state at `depth` from the one before.
    template <typename Play>
    const State& state_at(const SearchTree& tree, SearchTree::Node node, Play play) {
        tree.path_to(node, wanted_);
        const auto shared =
            std::mismatch(path_.begin(), path_.end(), wanted_.begin(), wanted_.end()).first;
        states_.erase(states_.begin() + (shared - path_.begin()), states_.end());
        path_.swap(wanted_);
        for (std::size_t depth = states_.size(); depth < path_.size(); ++depth) {
            states_.push_back(play(states_.back(), tree.last_swap(path_[depth]), depth));
        }
        return states_.back();
    }

private:
    std::vector<SearchTree::Node> path_{SearchTree::root};
    std::vector<SearchTree::Node> wanted_;
    std::vector<State> states_;
};

/// Lets the workers, a thread each, expand the nodes in shares. The result does not depend on who
/// did what, so a search finds the same answer on any number of threads.
template <typename Workers>
std::vector<Expansion> expand_all(Workers& workers, const SearchTree& tree,
                                  std::span<const SearchTree::Node> nodes, std::size_t share) {
    std::vector<Expansion> expansions((nodes.size() + share - 1) / share);
    std::atomic<std::size_t> next = 0;
    const auto work = [&](std::size_t worker) {
        for (std::size_t i = next++; i < expansions.size(); i = next++) {
            const std::size_t end = std::min(nodes.size(), (i + 1) * share);
            for (std::size_t at = i * share; at < end; ++at) {
                workers[worker].expand(tree, nodes[at], expansions[i]);
            }
        }
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t worker = 1; worker < std::min(workers.size(), expansions.size()); ++worker) {
        helpers.push_back(std::async(std::launch::async, work, worker));
    }
    work(0);
    for (std::future<void>& helper : helpers) helper.get();
    return expansions;
}

}  // namespace panelfall
