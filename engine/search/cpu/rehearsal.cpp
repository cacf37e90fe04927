#include "engine/search/cpu/rehearsal.hpp"

namespace panelfall {
namespace {

/// How long the hand waits for a swap to be allowed, and for what it moved to land.
constexpr Frame swap_patience = 10;
constexpr Frame landing_patience = 24;
constexpr Frame longest_run_out = 900;

}  // namespace

Rehearsal::Rehearsal(const Stack& stack, const Hand& hand, std::span<const Arrival> arrivals)
    : stack_(stack), hand_(hand), arrivals_(arrivals), chain_(stack.chain()) {
    note_matches();
}

void Rehearsal::step(Input input) {
    for (; !arrivals_.empty() && arrivals_.front().frame <= frame();
         arrivals_ = arrivals_.subspan(1)) {
        stack_.receive(arrivals_.front().piece);
    }
    stack_.step(input);
    hand_.play(input);
    if (keys_ != nullptr) keys_->push_back(input);
    note_matches();
}

void Rehearsal::note_matches() {
    const Grid& grid = stack_.grid();
    if (grid.matched() == matched_ && grid.matched_slab_cells() == matched_slabs_) return;
    const Cells found = grid.matched() - matched_;
    const Cells slabs_found = grid.matched_slab_cells() - matched_slabs_;
    matched_ = grid.matched();
    matched_slabs_ = grid.matched_slab_cells();
    if (found.empty() && slabs_found.empty()) return;

    ++matches_;
    const int chain = stack_.chain();
    if (chain > chain_ && !notes_.lengths.full()) notes_.lengths.push_back(chain);
    chain_ = chain;
    const bool goes_on =
        found.empty() || grid.rules() == RuleSet::Arcade || found.meets(grid.combos().tracked());
    notes_.chain = goes_on ? chain : 0;
    notes_.riders = (found.spread_up(grid.blocks()) - matched_).size();
    if (slabs_found.empty()) return;
    notes_.slab_chain = notes_.chain;
    notes_.slab_turns_at = frame() + grid.frames_left(slabs_found.lowest(), frame());
}

void Rehearsal::idle_until_change(Frame most) {
    if (!arrivals_.empty()) most = std::min(most, arrivals_.front().frame - frame());
    const Frame skipped = most > 1 ? stack_.skip_quiet_frames(most) : 0;
    if (skipped == 0) return step({});
    hand_.rest(skipped);
    if (keys_ != nullptr) keys_->insert(keys_->end(), skipped, Input{});
    note_matches();
}

void Rehearsal::idle(Frame frames) {
    for (const Frame end = frame() + frames; frame() < end;) idle_until_change(end - frame());
}

void Rehearsal::come_to_rest() {
    const Frame end = frame() + longest_run_out;
    while ((!stack_.is_at_rest() || stack_.grid().matched_slab_cells().any()) && frame() < end &&
           !stack_.has_lost()) {
        idle_until_change(end - frame());
    }
}

bool Rehearsal::has_blocks_in_motion() const {
    const Grid& grid = stack_.grid();
    return stack_.pending_swap().is_somewhere() ||
           (grid.swapping() | grid.hovering() | grid.dropping()).any();
}

bool Rehearsal::perform(const Move& move) {
    if (move.kind == Move::Kind::Raise) return raise();
    if (move.kind == Move::Kind::Wait) {
        wait(move.until);
        return true;
    }
    for (int i = 0; i < move.swaps.size(); ++i) {
        if (!travel(move.swaps[i])) return false;
        const bool is_catch = move.catches != Move::Catch::Nothing && i == move.swaps.size() - 1;
        if (!(is_catch ? await_landing(move.catches) : await_leave_to_swap())) return false;
        step({key::swap});
        if (stack_.pending_swap() != move.swaps[i].on(stack_)) return false;
    }
    const Frame end = frame() + landing_patience;
    while (has_blocks_in_motion() && frame() < end) idle_until_change(end - frame());
    return true;
}

void Rehearsal::press(std::uint8_t key) {
    idle(std::max(hand_.frames_until_ready(), stack_.last_input().holds(key) ? 1 : 0));
    step({key});
}

bool Rehearsal::travel(SwapSpot spot) {
    for (;;) {
        const Position from = stack_.cursor().position();
        const Position to = spot.on(stack_);
        if (from == to) return true;
        // An old plan may name a row that has not come in, or has risen out of reach.
        if (to.row < 1 || to.row > stack_.cursor().ceiling()) return false;
        if (stack_.is_counting_down() || stack_.has_lost()) return false;

        const int rows = to.row - from.row;
        const int columns = to.column - from.column;
        const std::uint8_t direction = rows > 0      ? key::up
                                       : rows < 0    ? key::down
                                       : columns > 0 ? key::right
                                                     : key::left;
        const int distance = std::abs(rows != 0 ? rows : columns);
        // Holding is slower than two taps, but saves a press.
        const bool is_tired = hand_.saved_presses() < 400;
        press(direction);
        if (!hand_.speed().holds_to_travel || distance < (is_tired ? 2 : 3)) continue;
        for (Frame held = 1; held < stack_.cursor().repeat_delay() + distance - 1; ++held) {
            step({direction});
        }
    }
}

bool Rehearsal::await_leave_to_swap() {
    idle(std::max(hand_.frames_until_ready(), stack_.last_input().holds(key::swap) ? 1 : 0));
    for (Frame waited = 0; !stack_.grid().can_swap(stack_.cursor().position().cell()); ++waited) {
        if (waited == swap_patience) return false;
        step({});
    }
    return true;
}

/// Waits until the next frame is the one on which a block lands under the cursor.
bool Rehearsal::await_landing(Move::Catch side) {
    const Grid& grid = stack_.grid();
    const Cell left = stack_.cursor().position().cell();
    const Cell cell = side == Move::Catch::Left ? left : left.right();
    const auto is_landing = [&] {
        const bool is_due =
            grid.dropping().contains(cell) ||
            (grid.hovering().contains(cell) && grid.frames_left(cell, frame()) == 0);
        return is_due && (cell.row() == 1 || grid.occupied().contains(cell.below()));
    };
    for (const Frame end = frame() + longest_run_out; !is_landing();) {
        if (stack_.is_at_rest() || frame() >= end) return false;
        idle_until_change(end - frame());
    }
    return hand_.frames_until_ready() == 0 && !stack_.last_input().holds(key::swap);
}

bool Rehearsal::raise() {
    press(key::raise);
    if (!stack_.is_raising()) return false;
    const int rows = stack_.tally().rows_added;
    const Frame end = frame() + 2 * rise_steps;
    while (stack_.tally().rows_added == rows && frame() < end) step({});
    return true;
}

void Rehearsal::wait(Frame until) {
    const int matches = matches_;
    bool was_moving = false;
    while (frame() < until && !stack_.has_lost()) {
        idle_until_change(until - frame());
        const bool is_moving = has_blocks_in_motion();
        if (!is_moving && (was_moving || matches_ != matches)) return;
        was_moving = is_moving;
    }
}

}  // namespace panelfall
