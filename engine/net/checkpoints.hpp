#pragma once

#include <deque>

#include "engine/net/packet.hpp"
#include "engine/play/game.hpp"

namespace panelfall {

/// Compares the two sides' confirmed games, every second and at the end.
class Checkpoints {
public:
    /// Call at the start and after each confirmed frame.
    void note(const Game& game, bool has_ended);
    /// Takes the other side's latest, which may be one that this side has yet to reach.
    void hear(Checkpoint theirs);

    /// The one to send: the latest, or after a mismatch the one that differs.
    [[nodiscard]] Checkpoint own() const { return shown().checkpoint; }
    [[nodiscard]] const std::string& own_state() const { return shown().state; }
    [[nodiscard]] bool mismatch() const { return mismatch_.has_value(); }
    [[nodiscard]] bool agree_on_end() const { return ended_ && !mismatch_ && theirs_ == own(); }

    /// The other side found a mismatch at this frame.
    void declare_mismatch(Frame frame);

private:
    struct Kept {
        Checkpoint checkpoint;
        std::string state;
    };

    [[nodiscard]] const Kept& shown() const { return mismatch_ ? *mismatch_ : kept_.back(); }
    /// The first at or after `frame`, or else the last.
    [[nodiscard]] const Kept& nearest(Frame frame) const;
    void compare();

    std::deque<Kept> kept_;
    std::optional<Checkpoint> theirs_;
    std::optional<Kept> mismatch_;
    bool ended_ = false;
};

}  // namespace panelfall
