#include "engine/play/attack_plan.hpp"

#include <bit>
#include <stdexcept>

namespace panelfall {
namespace {

constexpr int most_waiting_pieces = 72;

Piece piece_of(const Attack& attack, bool metal_queues_as_plain, Frame now) {
    auto rank = attack.metal && !metal_queues_as_plain ? Piece::Rank::Metal : Piece::Rank::Plain;
    if (attack.height > 1) rank = Piece::Rank::Chain;
    return {rank, attack.width, attack.height, attack.metal, now};
}

}  // namespace

AttackPlan::AttackPlan(AttackPattern pattern) : pattern_(std::move(pattern)) {
    for (int i = 0; i < std::ssize(pattern_.attacks); ++i) {
        const Attack& attack = pattern_.attacks[i];
        for (const Frame time : attack.chain_rows) moves_.push_back({time, Move::Kind::Grow, i});
        moves_.push_back(
            {attack.time, attack.chain_rows.empty() ? Move::Kind::Slab : Move::Kind::Close, i});
    }
    if (moves_.empty()) return;
    std::stable_sort(moves_.begin(), moves_.end(),
                     [](const Move& a, const Move& b) { return a.time < b.time; });
    period_ = moves_.back().time + pattern_.delay_before_repeat;
    if (period_ <= 0) throw std::invalid_argument("the attacks would repeat without time passing");

    std::vector<int> open_slab_of(pattern_.attacks.size(), -1);
    unsigned in_use = 0;
    for (Move& move : moves_) {
        if (move.kind == Move::Kind::Slab) continue;
        int& slab = open_slab_of[move.attack];
        if (slab < 0) slab = std::countr_one(in_use);
        if (slab == max_open_chains) {
            throw std::invalid_argument("more than 16 chains are open at frame " +
                                        std::to_string(move.time));
        }
        move.open_slab = slab;
        in_use = move.kind == Move::Kind::Grow ? in_use | 1U << slab : in_use & ~(1U << slab);
    }
}

void Attacker::step(const AttackPlan& plan, Frame now, int pieces_waiting_at_player) {
    using Kind = AttackPlan::Move::Kind;
    if (plan.moves_.empty()) return;
    const AttackPattern& pattern = plan.pattern_;
    const bool earns = !pattern.queue_limit || pieces_waiting_at_player <= most_waiting_pieces;

    while (pattern.delay_before_start + round_start_ + plan.moves_[next_move_].time <= now) {
        const AttackPlan::Move& move = plan.moves_[next_move_];
        if (move.kind == Kind::Close) {
            outgoing_.close(open_slabs_[move.open_slab]);
        } else if (earns && move.kind == Kind::Grow) {
            outgoing_.grow(open_slabs_[move.open_slab], now);
        } else if (earns) {
            outgoing_.push(
                piece_of(pattern.attacks[move.attack], pattern.metal_queues_as_plain, now));
        }
        if (++next_move_ == std::ssize(plan.moves_)) {
            next_move_ = 0;
            round_start_ += plan.period_;
        }
    }
}

}  // namespace panelfall
