#pragma once

#include <span>
#include <vector>

#include "engine/rules/stack.hpp"
#include "engine/search/cpu/hand.hpp"
#include "engine/search/cpu/move.hpp"

namespace panelfall {

/// Garbage that is seen to be on its way.
struct Arrival {
    Frame frame = 0;
    Piece piece;
};

/// What the matches of a rehearsal have led to.
struct ChainNotes {
    /// Each length that the longest chain has grown to.
    FixedVector<std::uint16_t, 16> lengths;
    /// The blocks that the latest match lets fall, and the chain that they would carry on.
    int riders = 0;
    int chain = 0;
    /// The chain that the latest slab to be matched would carry on.
    int slab_chain = 0;
    Frame slab_turns_at = 0;
};

/// A copy of a stack on which a hand tries moves out, key by key.
class Rehearsal {
public:
    /// A chain counts for no more beyond this length.
    static constexpr int long_chain = 10;

    /// `arrivals` are in order, and must outlive it and its copies.
    Rehearsal(const Stack& stack, const Hand& hand, std::span<const Arrival> arrivals = {});

    [[nodiscard]] const Stack& stack() const { return stack_; }
    [[nodiscard]] const Hand& hand() const { return hand_; }
    [[nodiscard]] Frame frame() const { return stack_.frame(); }
    [[nodiscard]] const ChainNotes& notes() const { return notes_; }
    [[nodiscard]] std::span<const Arrival> arrivals() const { return arrivals_; }

    /// From now on, each frame's keys are added to `keys`.
    void record_into(std::vector<Input>& keys) { keys_ = &keys; }

    void step(Input input);
    void idle(Frame frames);
    /// Returns false, part of the way through, if the board does not allow it.
    bool perform(const Move& move);
    /// Lets all that is under way play out.
    void come_to_rest();

private:
    void idle_until_change(Frame most);
    void note_matches();
    void press(std::uint8_t key);
    bool travel(SwapSpot spot);
    bool await_leave_to_swap();
    bool await_landing(Move::Catch side);
    bool raise();
    void wait(Frame until);
    [[nodiscard]] bool has_blocks_in_motion() const;

    Stack stack_;
    Hand hand_;
    std::span<const Arrival> arrivals_;
    std::vector<Input>* keys_ = nullptr;
    Cells matched_;
    Cells matched_slabs_;
    int chain_ = 0;
    int matches_ = 0;
    ChainNotes notes_;
};

}  // namespace panelfall
