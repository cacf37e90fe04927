#include "engine/search/cpu/cpu_player.hpp"

namespace panelfall {
namespace {

/// More thought than this gains nothing, and its tree would take too long to let go.
constexpr int most_frames_of_thought = 90;

}  // namespace

Input CpuPlayer::next_input(const Stack& stack, const Game::Flights& flights, int player) {
    assert(stack.input_method() == InputMethod::Keys);
    if (keys_.empty()) keys_.resize(skill_.reaction);
    watch(stack, flights);
    if (has_news_ && std::ssize(keys_) >= skill_.reaction) {
        break_off(stack.frame());
        is_planning_ = false;
    }
    if (!is_planning_) begin_planning(stack, flights, player);
    planner_.think(nodes_per_frame_);

    const Input input = keys_.front();
    keys_.pop_front();
    hand_.play(input);
    if (keys_.empty()) commit();
    return input;
}

void CpuPlayer::watch(const Stack& stack, const Game::Flights& flights) {
    const Grid& grid = stack.grid();
    Cells revealed;
    if (grid.matched_slab_cells().any()) {
        for (const Slab& slab : grid.slabs()) revealed |= slab.bottom_row();
        revealed &= grid.revealed(stack.frame() - 1, stack.level());
    }
    const bool is_attacked = !flights.empty() && flights[flights.size() - 1].frames_left(
                                                     stack.frame()) >= Flight::duration - 1;
    has_news_ = has_news_ || is_attacked || revealed != revealed_;
    revealed_ = revealed;
}

/// Gives up the keys that there is still time to change, and leaves their work to the next plan.
void CpuPlayer::break_off(Frame now) {
    const auto first_free = keys_.begin() + skill_.reaction;
    const auto swaps_left = std::count(first_free, keys_.end(), Input{key::swap});
    Move rest = Move::wait(now + static_cast<Frame>(keys_.size()));
    if (swaps_left > 0) {
        while (last_move_.swaps.size() > swaps_left) last_move_.swaps.pop_front();
        rest = last_move_;
    }
    plan_.insert(plan_.begin(), rest);
    keys_.erase(first_free, keys_.end());
}

/// Until garbage shows its colours there is little to decide, and then there is much.
int CpuPlayer::effort(const Grid& grid) const {
    if (grid.matched_slab_cells().empty()) return skill_.nodes_per_frame;
    return revealed_.size() < 3 ? (skill_.nodes_per_frame + 1) / 2 : skill_.nodes_per_frame * 2;
}

void CpuPlayer::begin_planning(const Stack& stack, const Game::Flights& flights, int player) {
    arrivals_.clear();
    for (const Flight& flight : flights) {
        arrivals_.push_back({stack.frame() + flight.frames_left(stack.frame()), flight.piece});
    }
    Rehearsal start(stack.blinded(), hand_, arrivals_);
    for (const Input input : keys_) start.step(input);
    // Both players are dealt the same blocks, and would otherwise mirror each other.
    const std::uint64_t salt = player * 0x5851F42D4C957F2D;
    nodes_per_frame_ = effort(stack.grid());
    const int nodes = nodes_per_frame_ * std::min<int>(keys_.size(), most_frames_of_thought);
    planner_.begin(start, skill_, nodes, plan_, salt);
    is_planning_ = true;
    has_news_ = false;
}

/// Turns the first moves of the new plan into keys, enough to plan the next behind.
void CpuPlayer::commit() {
    plan_ = planner_.finish();
    is_planning_ = false;
    std::vector<Input> keys;
    Rehearsal rehearsal = planner_.start();
    rehearsal.record_into(keys);
    while (std::ssize(keys) < skill_.reaction && !plan_.empty()) {
        last_move_ = plan_.front();
        plan_.erase(plan_.begin());
        rehearsal.perform(last_move_);
    }
    keys_.assign(keys.begin(), keys.end());
    if (std::ssize(keys_) < skill_.reaction) keys_.resize(skill_.reaction);
}

}  // namespace panelfall
