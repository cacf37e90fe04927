#include "engine/search/cpu/evaluation.hpp"

namespace panelfall {
namespace {

constexpr int cell_worth = 100;
constexpr int tower_row = 9;
/// Beyond these, more falling blocks and more time do not make a link likelier.
constexpr int ample_riders = 6;
constexpr Frame ample_time = 64;
/// Fewer unknown blocks than these do not stand in a plan's way.
constexpr int blinding_blocks = 3;
/// About what the shake of garbage that has yet to land gives.
constexpr Frame landing_grace = 30;

int squared(int value) {
    return value * value;
}

struct Burden {
    int cells = 0;
    int rows_to_come = 0;
};

Burden burden_of(const Rehearsal& rehearsal) {
    Burden burden;
    const auto add = [&](const Piece& piece) {
        burden.cells += piece.area();
        burden.rows_to_come += piece.height();
    };
    for (const Slab& slab : rehearsal.stack().grid().slabs()) {
        burden.cells += slab.width * slab.height;
        if (slab.phase == SlabPhase::Falling) burden.rows_to_come += slab.height;
    }
    for (const Piece& piece : rehearsal.stack().incoming().pieces()) add(piece);
    for (const Arrival& arrival : rehearsal.arrivals()) add(arrival.piece);
    return burden;
}

/// About how long a stack at rest would live if it were left alone.
Frame frames_to_live(const Stack& stack, int rows_to_come) {
    if (stack.has_lost()) return 0;
    const Grid& grid = stack.grid();
    const int free_rows = visible_rows - (grid.occupied() - grid.falling_slab_cells()).top_row();
    const int steps = (free_rows - rows_to_come - 1) * rise_steps + stack.rise();
    const Frame stopped = stack.stop() > 0 ? stack.stop() + stack.freeze() : 0;
    const Frame shaken = rows_to_come > 0 && free_rows > 0 ? landing_grace : 0;
    return std::max({stopped, stack.shake(), shaken}) + stack.health() +
           std::max(steps, 0) * rise_period(stack.speed()) / rise_steps;
}

/// Whether the top three rows of these blocks share a colour, or may turn out to.
bool has_a_line_at_the_top(const Grid& grid, Cells ground) {
    const int top = ground.top_row();
    if (top < 3) return false;
    if (grid.blocks_of(colourless).meets(ground & Cells::row(top))) return true;
    for (Colour colour = 1; colour < shock_colour; ++colour) {
        const Cells cells = grid.blocks_of(colour) & ground;
        if ((cells.row_bits(top) != 0 && cells.row_bits(top - 1) != 0 &&
             cells.row_bits(top - 2) != 0)) {
            return true;
        }
    }
    return false;
}

std::uint64_t fingerprint(const Grid& grid) {
    std::uint64_t hash = 0;
    for (const Cells& cells : grid.colour_bits()) {
        for (const std::uint64_t word : cells.words()) {
            hash = (std::rotl(hash, 29) ^ word) * 0x9E3779B97F4A7C15;
        }
    }
    return hash;
}

}  // namespace

Evaluation::Evaluation(const Weights& weights, const Rehearsal& start)
    : weights_(weights), start_(start.stack().tally()) {
    unknown_at_start_ = unknown_blocks(start.stack());
}

int Evaluation::unknown_blocks(const Stack& stack) const {
    const Cells risen = Cells::up_to(stack.tally().rows_added - start_.rows_added);
    return (stack.grid().blocks_of(colourless) - risen).size() - unknown_at_start_;
}

Appraisal Evaluation::appraise(Rehearsal& rehearsal) const {
    const Stack& stack = rehearsal.stack();
    const Frame hand_free_at = stack.frame();
    Appraisal appraisal{.is_blind = unknown_blocks(stack) >= blinding_blocks};
    int worth = weights_.saved_press * rehearsal.hand().saved_presses() / 100 -
                weights_.press * (stack.tally().presses - start_.presses);

    rehearsal.come_to_rest();
    const Frame busy_for = stack.frame() - hand_free_at;
    const ChainNotes& notes = rehearsal.notes();
    const int earned = stack.tally().garbage_earned - start_.garbage_earned;
    worth += cell_worth * earned + weights_.chain_growth * notes.growth;

    const auto chain_worth = [&](int chain) {
        return weights_.open_chain * std::min(chain, Rehearsal::long_chain);
    };
    if (unknown_blocks(stack) >= blinding_blocks) {
        worth += weights_.open_slab + chain_worth(notes.slab_chain);
    } else {
        const int riders = stack.grid().slab_cells().any() && notes.riders == 0 ? 0 : notes.riders;
        worth += (weights_.open_fall + chain_worth(notes.chain)) * std::min(riders, ample_riders) *
                 std::min(busy_for, ample_time) / (ample_riders * ample_time);
    }

    const Burden burden = burden_of(rehearsal);
    worth += material(stack.grid()) + shape(stack.grid()) - weights_.garbage * burden.cells;
    const Frame unknown_grace = appraisal.is_blind ? ample_time : 0;
    worth -= danger(busy_for + unknown_grace + frames_to_live(stack, burden.rows_to_come));

    appraisal.worth = worth;
    appraisal.outcome = fingerprint(stack.grid()) + earned;
    return appraisal;
}

int Evaluation::material(const Grid& grid) const {
    const int blocks = grid.blocks().size();
    const int surplus = blocks - weights_.full_board;
    return weights_.block * blocks - (surplus < 0 ? weights_.too_few : weights_.too_many) *
                                         squared(surplus) / squared(board_columns);
}

int Evaluation::shape(const Grid& grid) const {
    const Cells ground = (grid.blocks() & Cells::row(1)).spread_up(grid.blocks());
    int sum = 0;
    int sum_of_squares = 0;
    int top = 0;
    for (int column = 1; column <= board_columns; ++column) {
        const int height = (ground & Cells::columns(column, column)).top_row();
        sum += height;
        sum_of_squares += squared(height);
        top = std::max(top, height);
    }
    const int variance = board_columns * sum_of_squares - squared(sum);

    const Cells known = grid.blocks() - grid.blocks_of(colourless);
    Cells like_right = known & known.left();
    Cells like_above = known & known.down();
    for (const Cells bit : grid.colour_bits()) {
        like_right -= bit ^ bit.left();
        like_above -= bit ^ bit.down();
    }
    return weights_.pair * (like_right.size() + like_above.size()) -
           weights_.roughness * variance / board_columns -
           weights_.gap * (board_columns * top - sum) -
           weights_.tower * squared(std::max(grid.blocks().top_row() - tower_row, 0)) -
           (has_a_line_at_the_top(grid, ground) ? 0 : weights_.dead_top);
}

int Evaluation::danger(Frame frames_left) const {
    const int safe = std::max(weights_.safe_frames, 1);
    const int lacking = std::max(safe - frames_left, 0);
    return weights_.danger * lacking / safe * lacking / safe;
}

}  // namespace panelfall
