#pragma once

#include "engine/play/replay.hpp"

namespace panelfall {

/// What happened in a game, gathered from its signals.
struct Statistics {
    /// However long the game, the heights are no more than this many.
    static constexpr int most_samples = 160;

    struct Chain {
        Frame began;  ///< the frame of its first link
        int length;
    };
    struct Player {
        Tally tally;
        int largest_match = 0;
        int garbage_received = 0;
        /// Earliest first.
        std::vector<Chain> chains;
        /// Means over each `frames_per_sample` frames: the highest row, and how many rows of the
        /// screen hold garbage.
        std::vector<float> heights;
        std::vector<float> garbage_rows;
    };

    explicit Statistics(const Replay& replay);

    Frame frames = 0;
    /// Those after the countdown, which the samples cover.
    Frame frames_played = 0;
    Frame frames_per_sample = 1;
    Result result = Result::Unfinished;
    std::vector<Player> players;
};

}  // namespace panelfall
