#include "engine/search/solver/search_tree.hpp"

#include <utility>

namespace panelfall {
namespace {

constexpr std::size_t first_slots = 256;

std::size_t nodes_in(std::size_t slots) {
    return slots / 4 * 3;
}

}  // namespace

SearchTree::SearchTree(std::uint64_t root_hash, std::size_t memory_bytes) : visits_(first_slots) {
    // A slot, its share of the nodes, and half a slot more while the table grows.
    constexpr std::size_t bytes_per_slot =
        sizeof(Visit) * 3 / 2 + (sizeof(Link) + sizeof(Node)) * 3 / 4;
    const std::size_t slots = std::clamp<std::size_t>(memory_bytes / bytes_per_slot, first_slots,
                                                      std::numeric_limits<Node>::max());
    capacity_ = nodes_in(std::bit_floor(slots));
    links_.push_back({root, 0, {}, 0});
    record_visit(root_hash, 0);
    open(root, 0);
}

std::size_t SearchTree::slot_of(std::uint64_t hash) const {
    const std::size_t mask = visits_.size() - 1;
    std::size_t slot = hash & mask;
    while (visits_[slot].hash != 0 && visits_[slot].hash != hash) slot = (slot + 1) & mask;
    return slot;
}

bool SearchTree::is_new(std::uint64_t hash, int depth) const {
    const Visit& visit = visits_[slot_of(hash)];
    return visit.hash == 0 || depth < visit.depth;
}

void SearchTree::record_visit(std::uint64_t hash, int depth) {
    if (size() > nodes_in(visits_.size())) {
        for (const Visit& visit : std::exchange(visits_, std::vector<Visit>(2 * visits_.size()))) {
            if (visit.hash != 0) visits_[slot_of(visit.hash)] = visit;
        }
    }
    visits_[slot_of(hash)] = {hash, static_cast<std::uint8_t>(depth)};
}

void SearchTree::add(Node parent, Swap swap, std::uint64_t hash, int priority) {
    assert(!is_full());
    const auto depth = static_cast<std::uint8_t>(links_[parent].depth + 1);
    links_.push_back({parent, swap.frame, swap.at, depth});
    record_visit(hash, depth);
    open(static_cast<Node>(size() - 1), priority);
}

void SearchTree::open(Node node, int priority) {
    if (priority >= std::ssize(open_)) open_.resize(priority + 1);
    open_[priority].push_back(node);
    best_priority_ = open_count_++ == 0 ? priority : std::min(best_priority_, priority);
}

std::vector<SearchTree::Node> SearchTree::take(std::size_t most, int worst_priority) {
    std::vector<Node> nodes;
    while (nodes.size() < most && has_open_nodes() && best_priority_ <= worst_priority) {
        nodes.push_back(open_[best_priority_].front());
        open_[best_priority_].pop_front();
        --open_count_;
        while (has_open_nodes() && open_[best_priority_].empty()) ++best_priority_;
    }
    return nodes;
}

void SearchTree::path_to(Node node, std::vector<Node>& path) const {
    path.resize(links_[node].depth + 1);
    std::generate(path.rbegin(), path.rend(),
                  [&] { return std::exchange(node, links_[node].parent); });
}

std::vector<Swap> SearchTree::swaps_to(Node node) const {
    std::vector<Node> path;
    path_to(node, path);
    std::vector<Swap> swaps;
    for (std::size_t i = 1; i < path.size(); ++i) swaps.push_back(last_swap(path[i]));
    return swaps;
}

}  // namespace panelfall
