#pragma once

#include "engine/search/solver/expansion.hpp"
#include "engine/search/solver/rest_state.hpp"

namespace panelfall {

/// Goes through every line of swaps made at rest, so that wins come out shortest first (A*).
/// It ignores the clock of a `clear` puzzle.
class RestSearch {
public:
    RestSearch(const PuzzleGame& start, int threads, std::size_t memory_bytes);
    RestSearch(const RestSearch&) = delete;
    RestSearch& operator=(const RestSearch&) = delete;

    [[nodiscard]] bool can_go_on() const { return tree_.has_open_nodes() && !overflowed_; }
    /// Whether every line has been looked at.
    [[nodiscard]] bool is_complete() const { return !tree_.has_open_nodes() && !overflowed_; }
    /// No win that is still to come has fewer swaps.
    [[nodiscard]] int least_length() const { return least_length_; }
    [[nodiscard]] std::uint64_t positions() const { return positions_; }

    /// Searches for a few milliseconds at most, and returns the wins that it met, without frames.
    std::vector<std::vector<Swap>> advance();

private:
    class Worker {
    public:
        explicit Worker(const PuzzleGame& root) : cache_(RestState(root)), limit_(limit_of(root)) {}
        void expand(const SearchTree& tree, SearchTree::Node node, Expansion& expansion);

    private:
        static int limit_of(const PuzzleGame& root) { return root.moves_left().value_or(no_limit); }
        PuzzleGame& room(std::size_t depth, const PuzzleGame& any);

        PathCache<RestState> cache_;
        int limit_;
        /// Where the engine plays the swap that leads to each depth.
        std::deque<PuzzleGame> rooms_;
    };
    static constexpr int no_limit = max_puzzle_moves + 1;

    PuzzleGame root_;
    SearchTree tree_;
    std::deque<Worker> workers_;
    std::size_t expanded_ = 0;
    std::uint64_t positions_ = 0;
    int least_length_ = 1;
    bool overflowed_ = false;
};

}  // namespace panelfall
