#pragma once

#include "engine/search/cpu/rehearsal.hpp"
#include "engine/search/cpu/weights.hpp"

namespace panelfall {

struct Appraisal {
    int worth = 0;
    /// Equal for moves that lead to the same board.
    std::uint64_t outcome = 0;
    /// Whether blocks of unknown colour have come into play, so that planning further is idle.
    bool is_blind = false;
};

/// Judges the positions of one search, each against the position that it began from.
class Evaluation {
public:
    Evaluation(const Weights& weights, const Rehearsal& start);

    /// Lets the rehearsal come to rest, and judges it by that.
    [[nodiscard]] Appraisal appraise(Rehearsal& rehearsal) const;

private:
    [[nodiscard]] int unknown_blocks(const Stack& stack) const;
    [[nodiscard]] int material(const Grid& grid) const;
    [[nodiscard]] int shape(const Grid& grid) const;
    /// How readily the colours would make lines, above all with what lands on top.
    [[nodiscard]] int promise(const Grid& grid, Cells ground) const;
    [[nodiscard]] int danger(Frame frames_left) const;

    Weights weights_;
    Tally start_;
    bool is_buried_;
    int unknown_at_start_ = 0;
};

}  // namespace panelfall
