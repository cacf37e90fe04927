#pragma once

#include <deque>
#include <vector>

#include "engine/search/solver/attempt.hpp"

namespace panelfall {

/// The lines of swaps that a search has reached, and which of them to go on from next. A node keeps
/// only its last swap: playing a line again costs less than keeping its board.
class SearchTree {
public:
    using Node = std::uint32_t;
    static constexpr Node root = 0;
    /// No line is longer.
    static constexpr int max_depth = 200;

    /// Starts with the root, which is open.
    SearchTree(std::uint64_t root_hash, std::size_t memory_bytes);

    [[nodiscard]] std::size_t size() const { return links_.size(); }
    [[nodiscard]] bool is_full() const { return size() >= capacity_; }
    [[nodiscard]] bool has_open_nodes() const { return open_count_ > 0; }
    /// Of the open nodes, of which there must be one. Lower is better.
    [[nodiscard]] int best_priority() const { return best_priority_; }

    /// Whether no line as short has reached this position. Threads may ask at the same time.
    [[nodiscard]] bool is_new(std::uint64_t hash, int depth) const;
    /// Adds an open node at a position that `is_new`.
    void add(Node parent, Swap swap, std::uint64_t hash, int priority);
    /// Closes and returns up to `most` of the best nodes, none worse than `worst_priority`.
    std::vector<Node> take(std::size_t most, int worst_priority);

    [[nodiscard]] Swap last_swap(Node node) const { return {links_[node].frame, links_[node].at}; }
    /// The nodes from the root to this one, both included.
    void path_to(Node node, std::vector<Node>& path) const;
    [[nodiscard]] std::vector<Swap> swaps_to(Node node) const;

private:
    struct Link {
        Node parent;
        Frame frame;
        Position at;
        std::uint8_t depth;
    };
    struct [[gnu::packed]] Visit {
        /// 0 marks a free slot.
        std::uint64_t hash = 0;
        std::uint8_t depth = 0;
    };

    [[nodiscard]] std::size_t slot_of(std::uint64_t hash) const;
    void record_visit(std::uint64_t hash, int depth);
    void open(Node node, int priority);

    std::size_t capacity_;
    std::deque<Link> links_;
    /// Open addressing, at most three quarters full.
    std::vector<Visit> visits_;
    /// By priority, and oldest first, so that neighbours share most of their path.
    std::deque<std::deque<Node>> open_;
    std::size_t open_count_ = 0;
    int best_priority_ = 0;
};

}  // namespace panelfall
