#pragma once

#include <array>
#include <utility>

#include "game/sound/voice.hpp"

namespace panelfall {

/// Repeats that bounce from left to right.
class Echo {
public:
    void add_to(SoundBlock& block) {
        for (int i = 0; i < block_frames; ++i) {
            auto& [left, right] = line_[place_ + i];
            block.left[i] += left;
            block.right[i] += right;
            const float returning = right;
            right = left * feedback;
            // The tiny offset keeps a dying echo from denormal numbers, which are slow.
            left = block.to_echo[i] + returning * feedback + 1e-12F;
        }
        place_ = (place_ + block_frames) % line_.size();
    }

    static constexpr int delay_blocks = 128;
    static constexpr int tail_blocks = 14 * delay_blocks;

private:
    static constexpr float feedback = 0.5F;
    std::array<std::pair<float, float>, std::size_t{delay_blocks} * block_frames> line_{};
    std::size_t place_ = 0;
};

}  // namespace panelfall
