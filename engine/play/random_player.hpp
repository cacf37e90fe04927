#pragma once

#include "engine/play/replay.hpp"

namespace panelfall {

/// Makes lively games for benchmarks and tests, fast. It takes a match that is one swap away, and
/// otherwise swaps and raises at random. It plans nothing.
class RandomPlayer {
public:
    explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

    /// The input for the stack's next frame, by keys or by pointer as the stack takes it.
    Input next(const Stack& stack);

private:
    Position choose_swap(const Stack& stack);
    Input keys_toward_target(const Stack& stack);
    Input drag_across_target(const Stack& stack);

    SeededRandom random_;
    Position target_;
    Frame pause_ = 0;
};

/// A game between RandomPlayers, to its end or for `frames`.
Replay random_replay(const GameSetup& setup, Frame frames = max_frames);

}  // namespace panelfall
