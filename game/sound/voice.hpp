#pragma once

#include <array>
#include <cstdint>

#include "game/sound/note.hpp"

namespace panelfall {

/// Sound is made in blocks of 1.5 ms. Pitch and envelopes move once a block.
inline constexpr int block_frames = 64;

struct SoundBlock {
    std::array<float, block_frames> left{};
    std::array<float, block_frames> right{};
    std::array<float, block_frames> to_echo{};
};

/// One note as it sounds.
class Voice {
public:
    explicit Voice(const Note& note);

    /// Adds the next block.
    void add_to(SoundBlock& block, float volume);
    /// Lets the note go now.
    void release();
    [[nodiscard]] bool is_finished() const;

private:
    [[nodiscard]] float envelope() const;
    [[nodiscard]] float frequency() const;
    float next_noise();

    Note note_;
    float age_;
    float level_ = 0;
    std::uint32_t phase_ = 0;
    std::uint32_t modulator_phase_ = 0;
    std::uint32_t noise_state_ = 0x9E3779B9;
    float noise_low_ = 0;
    float noise_floor_ = 0;
};

}  // namespace panelfall
