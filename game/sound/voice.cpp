#include "game/sound/voice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "game/sound/sound.hpp"

namespace panelfall {
namespace {

constexpr float block_seconds = float{block_frames} / sample_rate;
constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr float phase_units = 4294967296.F;
/// After this many time constants a note is 52 dB down.
constexpr float inaudible_after = 6;

/// The sine of a phase whose full turn is 2^32, to 0.1%, in a form that compilers vectorise.
float phase_sine(std::uint32_t phase) {
    const float x = static_cast<float>(static_cast<std::int32_t>(phase)) * (2 / phase_units);
    const float parabola = 4 * x * (1 - std::abs(x));
    return parabola * (0.775F + 0.225F * std::abs(parabola));
}

std::uint32_t phase_step(float frequency) {
    return static_cast<std::uint32_t>(std::min(frequency / sample_rate, 0.49F) * phase_units);
}

}  // namespace

Voice::Voice(const Note& note) : note_(note), age_(-note.delay) {
    noise_state_ += static_cast<std::uint32_t>(note.delay * sample_rate);
}

void Voice::add_to(SoundBlock& block, float volume) {
    age_ += block_seconds;
    if (age_ <= 0) return;
    const Instrument& instrument = *note_.instrument;

    // The depth is scaled down by 8 to fit a signed integer, and up again as a phase.
    const float depth = instrument.brightness * (phase_units / 8 / full_turn) *
                        std::exp(-std::min(age_ / instrument.mellowing, 20.F));
    const float hertz = frequency();
    const std::uint32_t step = phase_step(hertz);
    const std::uint32_t modulator_step = phase_step(hertz * instrument.ratio);
    std::array<float, block_frames> wave;
    for (float& sample : wave) {
        const auto bend = static_cast<std::int32_t>(depth * phase_sine(modulator_phase_));
        sample = phase_sine(phase_ + static_cast<std::uint32_t>(bend) * 8);
        phase_ += step;
        modulator_phase_ += modulator_step;
    }
    if (instrument.noise > 0) {
        for (float& sample : wave) sample += instrument.noise * (next_noise() - sample);
    }

    const float from = level_;
    level_ = envelope() * note_.gain * volume;
    const float slope = (level_ - from) / block_frames;
    const float left = std::sqrt(1 - note_.pan);
    const float right = std::sqrt(1 + note_.pan);
    const float echo = instrument.echo;
    for (int i = 0; i < block_frames; ++i) {
        const float sample = wave[i] * (from + slope * static_cast<float>(i));
        block.left[i] += sample * left;
        block.right[i] += sample * right;
        block.to_echo[i] += sample * echo;
    }
}

void Voice::release() {
    if (age_ <= 0) note_.gain = 0;
    note_.length = std::clamp(age_, block_seconds, std::max(note_.length, block_seconds));
}

bool Voice::is_finished() const {
    const Instrument& instrument = *note_.instrument;
    return age_ > std::min(note_.length + inaudible_after * instrument.release,
                           inaudible_after * instrument.decay);
}

float Voice::envelope() const {
    const Instrument& instrument = *note_.instrument;
    const float released = std::max(age_ - note_.length, 0.F);
    return std::min(age_ / instrument.attack, 1.F) *
           std::exp(-age_ / instrument.decay - released / instrument.release);
}

float Voice::frequency() const {
    constexpr float vibrato_hertz = 5.5F;
    constexpr float vibrato_onset = 0.3F;
    const float vibrato = note_.instrument->vibrato * std::min(age_ / vibrato_onset, 1.F) *
                          std::sin(full_turn * vibrato_hertz * age_);
    const float pitch = note_.pitch + note_.slide * std::min(age_ / note_.length, 1.F) + vibrato;
    return 440 * std::exp2((pitch - 69) / 12);
}

float Voice::next_noise() {
    noise_state_ = noise_state_ * 1664525 + 1013904223;
    const float white =
        static_cast<float>(static_cast<std::int32_t>(noise_state_)) * 2 / phase_units;
    // A band between two low-pass filters, made about as loud whatever its width.
    const float tone = note_.instrument->noise_tone;
    noise_low_ += tone * (white - noise_low_);
    noise_floor_ += tone * tone / 2 * (noise_low_ - noise_floor_);
    return (noise_low_ - noise_floor_) * (1.6F + 0.15F / tone);
}

}  // namespace panelfall
