#pragma once

#include "engine/search/solver/estimate.hpp"
#include "engine/search/solver/expansion.hpp"

namespace panelfall {

/// Looks for any win, with swaps made while blocks clear and fall too. It goes on from the lines
/// that look most promising once they have played out, and so proves nothing.
class TimedSearch {
public:
    TimedSearch(const PuzzleGame& start, int threads, std::size_t memory_bytes);

    [[nodiscard]] bool can_go_on() const { return tree_.has_open_nodes(); }
    [[nodiscard]] std::uint64_t positions() const { return positions_; }

    /// Searches for a few milliseconds, and returns the wins that it met.
    std::vector<std::vector<Swap>> advance();

private:
    class Worker {
    public:
        explicit Worker(const PuzzleGame& start) : cache_(Attempt(start)) {}
        void expand(const SearchTree& tree, SearchTree::Node node, Expansion& expansion);

    private:
        void try_swap(const SearchTree& tree, const Attempt& before, Successor successor,
                      Expansion& expansion);
        int work_left(const PuzzleGame& settled);
        /// The least that is left if the swap goes on along its row, before any match is found.
        int work_after_dragging(const Attempt& begun, int direction, Expansion& expansion);

        PathCache<Attempt> cache_;
        Estimator estimator_;
    };

    SearchTree tree_;
    std::vector<Worker> workers_;
    /// By the hash of a family, how many of it are in the tree.
    std::vector<std::uint16_t> family_sizes_;
    std::size_t expanded_ = 0;
    std::uint64_t positions_ = 0;
};

}  // namespace panelfall
