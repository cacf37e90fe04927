#include "engine/search/solver/estimate.hpp"

#include <boost/container/static_vector.hpp>

namespace panelfall {
namespace {

constexpr int sideways_cost = Estimator::sideways_cost;
constexpr int drop_cost = 4;
constexpr int line_cost = 2;
constexpr int hopeless_cost = 60;
constexpr int slab_cost = 6;
constexpr int fewest_in_line = 3;
constexpr int most_in_line = 5;

/// Always sorted.
using Numbers = FixedVector<int, most_in_line>;

void insert_sorted(Numbers& numbers, int number) {
    numbers.insert(std::upper_bound(numbers.begin(), numbers.end(), number), number);
}

/// The steps that bring these numbers together.
int spread(const Numbers& numbers) {
    int steps = 0;
    for (const int number : numbers) steps += std::abs(number - numbers[numbers.size() / 2]);
    return steps;
}

// Blocks only ever go down.
int cost_as_row(const Numbers& rows, const Numbers& columns) {
    int drops = 0;
    Numbers left_ends;
    for (int i = 0; i < rows.size(); ++i) {
        drops += rows[i] - rows[0];
        insert_sorted(left_ends, columns[i] - i);
    }
    return drops * drop_cost + spread(left_ends) * sideways_cost;
}

int cost_as_column(const Numbers& rows, const Numbers& columns) {
    const int count = rows.size();
    int bottom = rows[0];
    for (int i = 0; i < count; ++i) bottom = std::min(bottom, rows[i] - i);
    if (bottom < 1) return hopeless_cost;
    int drops = 0;
    for (int i = 0; i < count; ++i) drops += rows[i] - i - bottom;
    return drops * drop_cost + spread(columns) * sideways_cost;
}

int cost_as_line(std::span<const Cell> cells) {
    Numbers rows;
    Numbers columns;
    for (const Cell cell : cells) {
        insert_sorted(rows, cell.row());
        insert_sorted(columns, cell.column());
    }
    return line_cost + std::min(cost_as_row(rows, columns), cost_as_column(rows, columns));
}

/// The cheapest way to cut a sequence of blocks into lines.
int cost_as_lines(std::span<const Cell> cells) {
    std::array<int, Cell::index_count + 1> best_up_to{};
    for (std::size_t end = 1; end <= cells.size(); ++end) {
        int& best = best_up_to[end];
        best = best_up_to[end - 1] + hopeless_cost;
        for (std::size_t size = fewest_in_line; size <= std::min<std::size_t>(most_in_line, end);
             ++size) {
            best = std::min(best,
                            best_up_to[end - size] + cost_as_line(cells.subspan(end - size, size)));
        }
    }
    return best_up_to[cells.size()];
}

/// What it takes to bring a block to a cell: along its row, or down from a higher one.
int cost_to_bring(Cell block, Cell to) {
    if (block.row() < to.row()) return hopeless_cost;
    return (block.row() - to.row()) * (drop_cost + sideways_cost) +
           std::abs(block.column() - to.column()) * sideways_cost;
}

int cost_to_fill(Cells line, Cells blocks) {
    int cost = 0;
    for (const Cell to : line - blocks) {
        const Cells spare = blocks - line;
        if (spare.empty()) return hopeless_cost;
        Cell nearest = spare.lowest();
        for (const Cell block : spare) {
            if (cost_to_bring(block, to) < cost_to_bring(nearest, to)) nearest = block;
        }
        cost += cost_to_bring(nearest, to);
        blocks.remove(nearest);
    }
    return cost;
}

/// The cheapest line that touches one of these slabs.
int cost_to_reach(Cells slabs, const Grid& grid) {
    const Layout layout(grid);
    const Cells free = Cells::visible() - grid.slab_cells();
    const Cells touching = slabs.neighbours() & free;
    const Cells rows = free & free.left() & free.left().left();
    const Cells columns = free & free.down() & free.down().down();
    int best = hopeless_cost;
    const auto consider = [&](Cells line) {
        if (!line.meets(touching)) return;
        // Each cell that is empty, or has nothing under it, takes a block from elsewhere.
        const int gaps = ((line | line.down()) - grid.occupied()).size();
        for (Cells rest = layout.coloured(); rest.any() && gaps * sideways_cost < best;) {
            const Cells blocks = layout.blocks_of(layout.colour(rest.lowest()));
            best = std::min(best, gaps * sideways_cost + cost_to_fill(line, blocks & free));
            rest -= blocks;
        }
    };
    for (const Cell cell : rows)
        consider(Cells(cell) | Cells(cell).right() | Cells(cell).right().right());
    for (const Cell cell : columns) consider(Cells(cell) | Cells(cell).up() | Cells(cell).up(2));
    return best;
}

/// The slabs on screen, in heaps that would match together.
int cost_to_match_slabs(const Grid& grid) {
    int cost = 0;
    for (Cells rest = (grid.slab_cells() - grid.matched_slab_cells()) & Cells::visible();
         rest.any();) {
        Cells heap(rest.lowest());
        for (Cells more = heap; more.any(); heap |= more) more = (heap.neighbours() & rest) - heap;
        cost += slab_cost + cost_to_reach(heap, grid);
        rest -= heap;
    }
    return cost;
}

}  // namespace

int Estimator::cost_to_clear(Cells blocks) {
    Known& known = known_[mix_hash(0, blocks) % known_.size()];
    if (known.blocks == blocks) return known.cost;

    boost::container::static_vector<Cell, Cell::index_count> cells;
    for (const Cell cell : blocks) cells.push_back(cell);
    known = {blocks, cost_as_lines({cells.data(), cells.size()})};
    if (cells.size() >= 2 * fewest_in_line) {
        std::sort(cells.begin(), cells.end(), [](Cell a, Cell b) {
            return std::pair(a.column(), a.row()) < std::pair(b.column(), b.row());
        });
        known.cost = std::min(known.cost, cost_as_lines({cells.data(), cells.size()}));
    }
    return known.cost;
}

int Estimator::work_left(const PuzzleGame& game) {
    if (game.type() == PuzzleType::Clear) return cost_to_match_slabs(game.grid());
    const Layout layout(game.grid());
    int cost = 0;
    for (Cells rest = layout.coloured(); rest.any();) {
        const Cells blocks = layout.blocks_of(layout.colour(rest.lowest()));
        cost += cost_to_clear(blocks);
        rest -= blocks;
    }
    return cost;
}

}  // namespace panelfall
