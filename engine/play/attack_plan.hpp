#pragma once

#include <string>
#include <vector>

#include "engine/rules/garbage_queue.hpp"

namespace panelfall {

/// One attack of a training opponent: a slab, or a chain slab that grows row by row.
struct Attack {
    /// When the slab is earned, or the chain slab closes.
    Frame time = 0;
    int width = board_columns;
    int height = 1;
    bool metal = false;
    /// For a chain slab, the frames on which it grows, in order and no later than `time`.
    std::vector<Frame> chain_rows{};

    bool operator==(const Attack&) const = default;
};

/// A training opponent's attacks, which repeat for ever.
struct AttackPattern {
    std::string name;
    /// Times count from this frame.
    Frame delay_before_start = 0;
    /// From the latest time to the start of the next round.
    Frame delay_before_repeat = 0;
    bool metal_queues_as_plain = false;
    /// Whether nothing is earned while more than 72 pieces wait at the player.
    bool queue_limit = true;
    std::vector<Attack> attacks;

    bool operator==(const AttackPattern&) const = default;
};

/// An AttackPattern as a timetable. It is not part of a Game, so a copy cannot foresee attacks.
class AttackPlan {
public:
    static constexpr int max_open_chains = 16;

    /// Throws std::invalid_argument if a round takes no time or too many chains overlap.
    explicit AttackPlan(AttackPattern pattern);

    [[nodiscard]] const AttackPattern& pattern() const { return pattern_; }
    bool operator==(const AttackPlan& other) const { return pattern_ == other.pattern_; }

private:
    friend class Attacker;

    struct Move {
        enum class Kind { Slab, Grow, Close };
        Frame time;
        Kind kind;
        int attack;
        int open_slab = 0;
    };

    AttackPattern pattern_;
    std::vector<Move> moves_;
    Frame period_ = 0;
};

/// How far a training opponent has come in its plan, and its outgoing queue.
class Attacker {
public:
    /// Earns what the plan has for this frame.
    void step(const AttackPlan& plan, Frame now, int pieces_waiting_at_player);

    GarbageQueue& outgoing() { return outgoing_; }
    [[nodiscard]] const GarbageQueue& outgoing() const { return outgoing_; }
    bool operator==(const Attacker&) const = default;

private:
    Frame round_start_ = 0;
    int next_move_ = 0;
    std::array<OpenSlab, AttackPlan::max_open_chains> open_slabs_{};
    GarbageQueue outgoing_;
};

}  // namespace panelfall
