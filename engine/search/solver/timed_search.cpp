#include "engine/search/solver/timed_search.hpp"

#include "engine/search/solver/rest_state.hpp"
#include "engine/search/solver/swap_bound.hpp"

namespace panelfall {
namespace {

constexpr int swap_cost = 1;
/// For a line that is lost unless another swap comes in time.
constexpr int hurry_cost = 8;
/// Each time that a family doubles.
constexpr int crowding_cost = 3;
constexpr std::size_t batch_growth = 32;
constexpr int worst_priority = 2000;
constexpr std::size_t largest_timed_batch = 64;
constexpr std::size_t family_slots = 1 << 18;
/// A swap that is asked for on one frame can match on the fifth after it.
constexpr Frame swap_reach = swap_frames + 1;

/// The cells in which something starts or stops moving between two frames.
Cells changes_between(const Grid& before, const Grid& after) {
    return (before.occupied() ^ after.occupied()) | (before.swapping() ^ after.swapping()) |
           (before.hovering() ^ after.hovering()) | (before.dropping() ^ after.dropping()) |
           (before.matched() ^ after.matched()) | (before.slab_cells() ^ after.slab_cells());
}

/// For each frame from now until the board is at rest, the swaps whose timing may matter then:
/// those beside or above something that is about to change, or just has.
std::vector<Cells> timely_swaps(Attempt attempt) {
    const Frame start = attempt.game().frame();
    std::vector<Cells> swaps;
    while (!attempt.game().is_over() && !attempt.game().is_at_rest()) {
        const Grid before = attempt.game().grid();
        const Frame now = std::max(attempt.game().frame(), before.next_due());
        const bool is_due =
            now < max_frames && !attempt.game().stack().pending_swap().is_somewhere();
        attempt.wait_until((is_due ? now : attempt.game().frame()) + 1);
        const Cells changed = changes_between(before, attempt.game().grid());
        if (changed.empty()) continue;
        const Cells near = (changed | changed.down()).spread_up(Cells::visible());
        const Frame last = attempt.game().frame() - start;
        swaps.resize(last + 1);
        for (Frame i = std::max(0, last - 1 - swap_reach); i <= last; ++i) {
            swaps[i] |= near | near.left();
        }
    }
    return swaps;
}

Layout unmatched_blocks(const Grid& grid) {
    Layout layout(grid);
    layout.remove(grid.matched());
    return layout;
}

/// Nothing if the swap is refused, or leaves too few moves to win.
std::optional<Attempt> with_swap_begun(const Attempt& before, Swap swap, Expansion& expansion) {
    std::optional<Attempt> attempt = before;
    if (!attempt->make(swap)) return std::nullopt;
    ++expansion.positions;
    const PuzzleGame& game = attempt->game();
    attempt->wait_until(game.frame() + 1);
    const int least = least_swaps(game, unmatched_blocks(game.grid()));
    if (least > game.moves_left().value_or(SearchTree::max_depth)) return std::nullopt;
    return attempt;
}

/// Swaps between two blocks leave a position in its family.
std::uint64_t family_of(const PuzzleGame& game) {
    const Layout layout(game.grid());
    std::uint64_t hash = garbage_hash(game);
    for (const Cell cell : layout.coloured()) {
        hash += mix_hash(0, static_cast<std::uint64_t>(cell.row() << 4 | layout.colour(cell)));
    }
    return hash;
}

}  // namespace

TimedSearch::TimedSearch(const PuzzleGame& start, int threads, std::size_t memory_bytes)
    : tree_(1, memory_bytes), workers_(threads, Worker(start)), family_sizes_(family_slots) {}

std::vector<std::vector<Swap>> TimedSearch::advance() {
    const std::vector<SearchTree::Node> nodes =
        tree_.take(std::min(1 + expanded_ / batch_growth, largest_timed_batch), worst_priority);
    expanded_ += nodes.size();

    std::vector<std::vector<Swap>> wins;
    for (const Expansion& expansion : expand_all(workers_, tree_, nodes, 2)) {
        positions_ += expansion.positions;
        for (const Successor& next : expansion.successors) {
            if (next.wins) {
                wins.push_back(tree_.swaps_to(next.parent));
                wins.back().push_back(next.swap);
            } else if (!tree_.is_full() && tree_.is_new(next.hash, next.depth)) {
                // Without this, the search would shuffle the blocks of one dead end for ever.
                std::uint16_t& family_size = family_sizes_[next.family % family_slots];
                const int priority = next.priority + crowding_cost * std::bit_width(family_size);
                if (family_size < UINT16_MAX) ++family_size;
                tree_.add(next.parent, next.swap, next.hash, std::min(priority, worst_priority));
            }
        }
    }
    return wins;
}

void TimedSearch::Worker::expand(const SearchTree& tree, SearchTree::Node node,
                                 Expansion& expansion) {
    Attempt attempt =
        cache_.state_at(tree, node, [](Attempt before, Swap swap, std::size_t /*depth*/) {
            before.make(swap);
            return before;
        });
    const Frame start = attempt.game().frame();

    // Every swap is also tried as soon as the cursor can be there.
    std::vector<Cells> swaps = timely_swaps(attempt);
    const Cells all_swaps = Cells::visible() & Cells::columns(1, board_columns - 1);
    const int top_row = attempt.game().grid().occupied().top_row();
    for (Cells& cells : swaps) cells &= all_swaps;
    for (const Cell left : all_swaps& Cells::up_to(top_row)) {
        const auto arrival = static_cast<std::size_t>(attempt.earliest(Position(left)) - start);
        if (swaps.size() <= arrival) swaps.resize(arrival + 1);
        swaps[arrival].add(left);
    }

    for (Frame frame = start; frame - start < std::ssize(swaps); ++frame) {
        if (swaps[frame - start].empty()) continue;
        attempt.wait_until(frame);
        if (attempt.game().is_over()) return;
        // While a swap is pending, the key does nothing.
        if (attempt.game().stack().pending_swap().is_somewhere()) continue;
        const Grid& grid = attempt.game().grid();
        // The frame's own pass may yet drop a block into a pair.
        const Cells moving = (grid.dropping() | grid.hovering());
        const Cells changing = moving | moving.down();
        for (const Cell left :
             swaps[frame - start] & (Layout(grid).unlike_pairs() | changing | changing.left())) {
            if (attempt.earliest(Position(left)) > frame) continue;
            try_swap(tree, attempt, {node, {frame, Position(left)}, cache_.depth() + 1}, expansion);
        }
    }
}

void TimedSearch::Worker::try_swap(const SearchTree& tree, const Attempt& before,
                                   Successor successor, Expansion& expansion) {
    const std::optional<Attempt> begun = with_swap_begun(before, successor.swap, expansion);
    if (!begun) return;
    Attempt attempt = *begun;
    const PuzzleGame& game = attempt.game();
    const Grid& grid = game.grid();
    // Swaps that look the same when made and when played out differ only in the time they leave.
    successor.hash = mix_hash(mix_hash(Layout(grid).hash(0), grid.matched() | grid.slab_cells()),
                              grid.hovering() | grid.dropping());
    attempt.settle();
    successor.wins = game.is_won();
    if (!successor.wins) {
        if (game.moves_left() == 0 || successor.depth == SearchTree::max_depth) return;
        successor.hash = mix_hash(Layout(grid).hash(successor.hash), garbage_hash(game));
        if (!tree.is_new(successor.hash, successor.depth)) return;
        int work = work_left(game);
        for (const int direction : {-1, 1}) {
            work = std::min(work, work_after_dragging(*begun, direction, expansion));
        }
        successor.priority = work + swap_cost * successor.depth;
        successor.family = mix_hash(family_of(game), static_cast<std::uint64_t>(work));
    }
    expansion.successors.push_back(successor);
}

int TimedSearch::Worker::work_left(const PuzzleGame& settled) {
    if (settled.is_won()) return 0;
    return estimator_.work_left(settled) + (settled.is_over() ? hurry_cost : 0);
}

int TimedSearch::Worker::work_after_dragging(const Attempt& begun, int direction,
                                             Expansion& expansion) {
    int least = worst_priority;
    for (std::optional<Attempt> dragged = begun; dragged;) {
        Position at = dragged->game().stack().cursor().position();
        at.column = static_cast<std::int8_t>(at.column + direction);
        if (at.column < 1 || at.column == board_columns) break;
        dragged = with_swap_begun(*dragged, {dragged->earliest(at), at}, expansion);
        if (!dragged) break;
        Attempt settled = *dragged;
        settled.settle();
        least = std::min(least, work_left(settled.game()));
    }
    return least;
}

}  // namespace panelfall
