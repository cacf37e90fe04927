#include "engine/search/cpu/evaluation.hpp"

namespace panelfall {
namespace {

constexpr int famine_blocks = 30;
constexpr int burying_cells = 24;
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

/// The rows that hold any of these cells.
Cells whole_rows(Cells cells) {
    for (int step = 1; step < board_columns; ++step) cells |= cells.left() | cells.right();
    return cells;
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
    : weights_(weights),
      start_(start.stack().tally()),
      is_buried_(burden_of(start).cells >= burying_cells) {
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
    const int enough_chain = is_buried_ && start_.max_chain >= Rehearsal::long_chain
                                 ? weights_.buried_chain
                                 : weights_.enough_chain;
    const int earned = stack.tally().garbage_earned - start_.garbage_earned;
    worth += weights_.cell * earned;
    for (const int length : notes.lengths) {
        worth += length > enough_chain ? -weights_.overlong * (length - enough_chain)
                                       : weights_.chain_growth * length;
    }
    worth -= weights_.slab_wait * std::max(notes.slab_turns_at - hand_free_at, 0);

    const auto chain_worth = [&](int chain) {
        return chain >= enough_chain ? -weights_.overlong * (chain + 1 - enough_chain)
                                     : weights_.open_chain * std::min(chain, Rehearsal::long_chain);
    };
    if (unknown_blocks(stack) >= blinding_blocks) {
        worth += weights_.open_slab + chain_worth(notes.slab_chain);
    } else {
        worth += (weights_.open_fall + chain_worth(notes.chain)) *
                 std::min(notes.riders, ample_riders) * std::min(busy_for, ample_time) /
                 (ample_riders * ample_time);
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
    return (is_buried_ ? weights_.buried_block : weights_.block) * blocks -
           (surplus < 0 ? weights_.too_few : weights_.too_many) * squared(surplus) /
               squared(board_columns) -
           weights_.famine * squared(std::max(famine_blocks - blocks, 0));
}

int Evaluation::shape(const Grid& grid) const {
    const Cells ground = (grid.blocks() & Cells::row(1)).spread_up(grid.blocks());
    int sum = 0;
    int sum_of_squares = 0;
    for (int column = 1; column <= board_columns; ++column) {
        const int height = (ground & Cells::columns(column, column)).top_row();
        sum += height;
        sum_of_squares += squared(height);
    }
    const int tower_row = (weights_.full_board + board_columns - 1) / board_columns;
    const int variance = board_columns * sum_of_squares - squared(sum);
    return promise(grid, ground) - weights_.roughness * variance / board_columns -
           weights_.gap * (board_columns * ground.top_row() - sum) -
           weights_.tower * squared(std::max(grid.blocks().top_row() - tower_row, 0));
}

int Evaluation::promise(const Grid& grid, Cells ground) const {
    const Cells known = grid.blocks() - grid.blocks_of(colourless);
    Cells like_right = known & known.left();
    Cells like_above = known & known.down();
    for (const Cells bit : grid.colour_bits()) {
        like_right -= bit ^ bit.left();
        like_above -= bit ^ bit.down();
    }
    const Cells solid = ground & known;
    const Cells tops = solid - solid.down();
    int worth = weights_.pair * (like_right.size() + like_above.size()) +
                weights_.top_pair * (tops & like_above.up()).size();

    const int peak = solid.top_row();
    bool has_a_line_at_the_top = ground.top_row() > peak;
    for (Colour colour = 1; colour < shock_colour; ++colour) {
        const Cells rows = whole_rows(grid.blocks_of(colour) & solid);
        const Cells two_rows = rows & rows.up();
        worth += weights_.top_colour * (two_rows & tops).size();
        if (two_rows.top_row() != peak) continue;
        worth += weights_.peak_colour;
        has_a_line_at_the_top =
            has_a_line_at_the_top || (two_rows & two_rows.up()).top_row() == peak;
    }
    return worth - (has_a_line_at_the_top ? 0 : weights_.dead_top);
}

int Evaluation::danger(Frame frames_left) const {
    const int safe = std::max(weights_.safe_frames, 1);
    const int lacking = std::max(safe - frames_left, 0);
    return weights_.danger * lacking / safe * lacking / safe;
}

}  // namespace panelfall
