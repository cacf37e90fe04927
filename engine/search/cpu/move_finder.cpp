#include "engine/search/cpu/move_finder.hpp"

#include <limits>

#include <boost/container/static_vector.hpp>

#include "engine/search/cpu/sketch.hpp"

namespace panelfall {
namespace {

constexpr int longest_line = 4;
constexpr int most_ideas = 256;

// Efforts, in tenths of a press.
constexpr int swap_effort = 10;
constexpr std::array<int, 4> travel_efforts{0, 10, 17, 21};
/// What a line may cost more if it has a fourth block, or reaches the garbage.
constexpr int fourth_block_allowance = 25;
constexpr int digging_allowance = 60;

int travel_effort(Position from, Position to) {
    const auto along = [](int distance) { return travel_efforts[std::min(std::abs(distance), 3)]; };
    return along(to.row - from.row) + along(to.column - from.column);
}

/// Columns of one row, with column 1 in the lowest bit.
using Columns = unsigned;

constexpr Columns bit_of(int column) {
    return 1U << (column - 1);
}
int first_of(Columns columns) {
    return std::countr_zero(columns) + 1;
}

/// Brings blocks along one row into some of its columns.
struct Carry {
    int row = 0;
    /// The unbroken part of the row in which this happens.
    Columns stretch = 0;
    Columns to = 0;
    Columns from = 0;
};

/// Chooses the nearest of `blocks`, and returns the swaps that they take.
int choose_blocks(Carry& carry, Columns blocks) {
    int fewest = Move::max_swaps + 1;
    for (Columns chosen = blocks; chosen != 0; chosen = (chosen - 1) & blocks) {
        int swaps = 0;
        Columns from = chosen;
        Columns to = carry.to;
        for (; from != 0 && to != 0; from &= from - 1, to &= to - 1) {
            swaps += std::abs(first_of(from) - first_of(to));
        }
        if (from != 0 || to != 0 || swaps >= fewest) continue;
        fewest = swaps;
        carry.from = chosen;
    }
    return fewest;
}

class MoveFinder {
public:
    MoveFinder(const Stack& stack, const Sight& sight, std::vector<Move>& moves)
        : stack_(stack),
          grid_(stack.grid()),
          sight_(sight),
          moves_(moves),
          sketch_(grid_),
          reach_(Cells::up_to(stack.cursor().ceiling())),
          movable_((grid_.resting() | grid_.swapping()) & grid_.blocks() & reach_),
          gaps_(reach_ - grid_.occupied()),
          ledges_(gaps_ & (grid_.occupied().up() | Cells::row(1))) {}

    void find() {
        find_lines(false);
        for (int landing = 0; landing < sight_.landings && sketch_.advance(); ++landing) {
            find_lines(true);
            if (sight_.catches > 0) find_catches();
        }
        find_pushes();
    }

private:
    struct Idea {
        Move move;
        int effort = 0;
    };
    struct Line {
        int row;
        int column;
        bool upright;
        int length;

        [[nodiscard]] Cell cell(int i) const {
            return {Row{row + (upright ? i : 0)}, Column{column + (upright ? 0 : i)}};
        }
    };
    /// A falling block that is swapped aside as it lands, in the sketch's rows.
    struct Catch {
        Cell lands;
        Cell ends;
    };

    void add(const Move& move) {
        if (std::find(moves_.begin(), moves_.end(), move) == moves_.end()) moves_.push_back(move);
    }

    /// Each block beside a gap steps into it, and on until it falls.
    void find_pushes() {
        for (const int way : {-1, 1}) {
            for (const Cell start : movable_&(way < 0 ? gaps_.right() : gaps_.left())) {
                Move move;
                for (int column = start.column() + way;
                     column >= 1 && column <= board_columns && move.swaps.size() < sight_.swaps;
                     column += way) {
                    const Cell next(Row{start.row()}, Column{column});
                    if (!gaps_.contains(next)) break;
                    move.swaps.push_back(
                        {stack_, {Row{start.row()}, Column{std::min(column, column - way)}}});
                    const bool falls = !ledges_.contains(next);
                    if (falls || move.swaps.size() == 1) add(move);
                    if (falls) break;
                }
            }
        }
    }

    /// Works out which stretch each cell is in, and which colours lie there.
    void survey_rows() {
        const Cells free = movable_ - sketch_.spoken_for();
        for (Colour colour = 1; colour <= shock_colour; ++colour) {
            free_blocks_[colour] = grid_.blocks_of(colour) & free;
        }
        for (int row = 1; row <= Sketch::rows; ++row) {
            stretches_[row] = {};
            for (Columns open = (free | ledges_).row_bits(row); open != 0;) {
                const Columns stretch = open & ~(open + (open & -open));
                open -= stretch;
                unsigned colours = 0;
                for (Colour colour = 1; colour <= shock_colour; ++colour) {
                    if ((free_blocks_[colour].row_bits(row) & stretch) != 0)
                        colours |= 1U << colour;
                }
                for (Columns rest = stretch; rest != 0; rest &= rest - 1) {
                    stretches_[row][first_of(rest)] = {static_cast<std::uint16_t>(stretch),
                                                       static_cast<std::uint16_t>(colours)};
                }
            }
        }
    }

    /// The colours that a slot of the sketch could be given, as bits.
    [[nodiscard]] unsigned colours_for(int row, int column) const {
        using Kind = Sketch::Slot::Kind;
        const Sketch::Slot& slot = sketch_.at(row, column);
        if (slot.kind != Kind::Block && slot.kind != Kind::Vacancy &&
            (slot.kind != Kind::Leaving || !slot.fell)) {
            return 0;
        }
        const Stretch& stretch = stretches_[slot.home_row][column];
        if (stretch.columns != 0) return stretch.colours;
        return slot.colour == no_colour || slot.colour == colourless ? 0 : 1U << slot.colour;
    }

    void find_lines(bool needs_a_fall) {
        survey_rows();
        ideas_.clear();
        const int top = std::min(sketch_.top_row() + 1, visible_rows);
        colours_ = {};
        for (int row = 1; row <= top; ++row) {
            for (int column = 1; column <= board_columns; ++column) {
                colours_[row][column] = colours_for(row, column);
            }
        }
        const auto follow = [&](Line line) {
            unsigned shared = ~0U;
            int fallen = 0;
            for (int row = line.row, column = line.column; line.length < longest_line;
                 ++(line.upright ? row : column)) {
                shared &= colours_[row][column];
                if (shared == 0) return;
                fallen += sketch_.at(row, column).fell ? 1 : 0;
                if (++line.length < 3 || (needs_a_fall && fallen == 0)) continue;
                // Blocks that fall together are in line before they fall.
                if (needs_a_fall && falls_as_one(line)) continue;
                for (unsigned rest = shared; rest != 0; rest &= rest - 1) {
                    consider(line, static_cast<Colour>(std::countr_zero(rest)), needs_a_fall);
                }
            }
        };
        for (int row = 1; row <= top; ++row) {
            for (int column = 1; column <= board_columns; ++column) {
                follow({row, column, false, 0});
                follow({row, column, true, 0});
            }
        }
        keep_easiest(needs_a_fall ? sight_.lines_later : sight_.lines_now);
    }

    void find_catches() {
        using Kind = Sketch::Slot::Kind;
        ideas_.clear();
        const int top = std::min(sketch_.top_row(), stack_.cursor().ceiling());
        for (const Cell lands : Cells::up_to(top)) {
            const Sketch::Slot& slot = sketch_.at(lands.row(), lands.column());
            if (!slot.fell || slot.kind != Kind::Block || slot.colour == colourless) continue;
            for (const int column : {lands.column() - 1, lands.column() + 1}) {
                if (column < 1 || column > board_columns) continue;
                const auto is_free = [&](int row) {
                    const Kind kind = sketch_.at(row, column).kind;
                    return kind == Kind::Empty || kind == Kind::Vacancy;
                };
                int row = lands.row();
                if (!is_free(row) && sketch_.at(row, column).kind != Kind::Block) continue;
                while (row > 1 && is_free(row) && is_free(row - 1)) --row;
                consider_lines_through({lands, {Row{row}, Column{column}}}, slot.colour);
            }
        }
        keep_easiest(sight_.catches);
    }

    void consider_lines_through(const Catch& caught, Colour colour) {
        const Cell ends = caught.ends;
        for (int before = 0; before < 3; ++before) {
            for (const Line line : {Line{ends.row() - before, ends.column(), true, 3},
                                    Line{ends.row(), ends.column() - before, false, 3}}) {
                bool is_possible = line.row >= 1 && line.column >= 1;
                for (int i = 0; is_possible && i < line.length; ++i) {
                    const Cell cell = line.cell(i);
                    is_possible =
                        cell == ends || (cell != caught.lands &&
                                         (colours_[cell.row()][cell.column()] >> colour & 1) != 0);
                }
                if (is_possible) consider(line, colour, true, caught);
            }
        }
    }

    [[nodiscard]] bool falls_as_one(const Line& line) const {
        const auto first = sketch_.at(line.row, line.column).home_row;
        for (int i = 0; i < line.length; ++i) {
            const int rise = line.upright ? i : 0;
            const int column = line.column + i - rise;
            const auto home = sketch_.at(line.row + rise, column).home_row;
            if (home != first + rise || grid_.slab_cells().contains({Row{home}, Column{column}})) {
                return false;
            }
        }
        return true;
    }

    void keep_easiest(int most) {
        std::array<int, most_ideas> order{};
        const int count = static_cast<int>(ideas_.size());
        for (int i = 0; i < count; ++i) order[i] = ideas_[i].effort * most_ideas + i;
        const int kept = std::min(most, count);
        std::partial_sort(order.begin(), order.begin() + kept, order.begin() + count);
        for (int i = 0; i < kept; ++i) add(ideas_[order[i] & (most_ideas - 1)].move);
    }

    void consider(const Line& line, Colour colour, bool is_later,
                  std::optional<Catch> caught = {}) {
        boost::container::static_vector<Carry, longest_line> carries;
        for (int i = 0; i < line.length; ++i) {
            if (caught && line.cell(i) == caught->ends) continue;
            const int column = line.cell(i).column();
            const int home = sketch_.at(line.cell(i).row(), column).home_row;
            const Columns stretch = stretches_[home][column].columns;
            if (stretch == 0) continue;
            const auto same = std::find_if(carries.begin(), carries.end(), [&](const Carry& carry) {
                return carry.row == home && carry.stretch == stretch;
            });
            if (same == carries.end()) {
                carries.push_back({home, stretch, bit_of(column)});
            } else {
                same->to |= bit_of(column);
            }
        }
        Cells blocks = free_blocks_[colour];
        if (caught) {
            const int column = caught->lands.column();
            blocks.remove({Row{sketch_.at(caught->lands.row(), column).home_row}, Column{column}});
        }
        int swaps = caught ? 1 : 0;
        for (Carry& carry : carries) {
            swaps += choose_blocks(carry, blocks.row_bits(carry.row) & carry.stretch);
            if (swaps > sight_.swaps) return;
        }
        if (swaps == 0 || ideas_.size() == most_ideas) return;

        // Four in a line need an inner block last, or three of them go off early.
        const bool inner_last = !is_later && line.length == longest_line;
        const auto is_inner = [&](const Carry& carry) {
            return carry.from != carry.to && carry.row > line.row && carry.row < line.row + 3;
        };
        if (inner_last && std::none_of(carries.begin(), carries.end(), is_inner)) return;
        const int cursor_row = stack_.cursor().position().row;
        if (carries.size() > 1 &&
            std::abs(carries.back().row - cursor_row) < std::abs(carries[0].row - cursor_row)) {
            std::reverse(carries.begin(), carries.end());
        }
        if (inner_last) {
            const auto inner = std::find_if(carries.rbegin(), carries.rend(), is_inner);
            std::rotate(carries.rbegin(), inner, inner + 1);
        }

        Idea& idea = ideas_.emplace_back();
        Position cursor = stack_.cursor().position();
        for (const Carry& carry : carries) add_swaps(carry, cursor, idea);
        if (caught) {
            const int left = std::min(caught->lands.column(), caught->ends.column());
            add_swap({Row{caught->lands.row()}, Column{left}}, cursor, idea);
            idea.move.catches =
                left == caught->lands.column() ? Move::Catch::Left : Move::Catch::Right;
        }
        if (line.length == longest_line) idea.effort -= fourth_block_allowance;
        if (reaches_garbage(line, is_later)) idea.effort -= digging_allowance;
    }

    [[nodiscard]] bool reaches_garbage(const Line& line, bool is_later) const {
        const int top = line.row + (line.upright ? line.length - 1 : 0);
        if (is_later) return grid_.slab_cells().any() && top >= sketch_.top_row();
        const int right = line.column + (line.upright ? 0 : line.length - 1);
        const Cells cells = Cells::rows(line.row, top) & Cells::columns(line.column, right);
        return cells.neighbours().meets(grid_.slab_cells() - grid_.matched_slab_cells());
    }

    void add_swap(Position left, Position& cursor, Idea& idea) const {
        idea.move.swaps.push_back({stack_, left});
        idea.effort += travel_effort(cursor, left) + swap_effort;
        cursor = left;
    }

    /// The blocks keep their order, so none pushes another out of its place.
    void add_swaps(const Carry& carry, Position& cursor, Idea& idea) const {
        const auto swap_at = [&](int column) {
            add_swap({Row{carry.row}, Column{column}}, cursor, idea);
        };
        for (Columns from = carry.from, to = carry.to; to != 0; from &= from - 1, to &= to - 1) {
            for (int column = first_of(from); column > first_of(to); --column) swap_at(column - 1);
        }
        for (Columns from = carry.from, to = carry.to; to != 0;
             from -= std::bit_floor(from), to -= std::bit_floor(to)) {
            const int last = first_of(std::bit_floor(to));
            for (int column = first_of(std::bit_floor(from)); column < last; ++column) {
                swap_at(column);
            }
        }
    }

    struct Stretch {
        std::uint16_t columns = 0;
        std::uint16_t colours = 0;
    };

    const Stack& stack_;
    const Grid& grid_;
    const Sight& sight_;
    std::vector<Move>& moves_;
    Sketch sketch_;
    const Cells reach_;
    const Cells movable_;
    const Cells gaps_;
    /// The gaps that a block can cross without falling.
    const Cells ledges_;
    std::array<Cells, shock_colour + 1> free_blocks_;
    std::array<std::array<Stretch, board_columns + 1>, Sketch::rows + 1> stretches_{};
    /// By row and column of the sketch, with an empty border.
    std::array<std::array<unsigned, board_columns + 2>, visible_rows + 3> colours_{};
    boost::container::static_vector<Idea, most_ideas> ideas_;
};

}  // namespace

void find_moves(const Stack& stack, const Sight& sight, std::vector<Move>& moves) {
    MoveFinder(stack, sight, moves).find();
}

}  // namespace panelfall
