#pragma once

namespace panelfall {

/// A timbre: a sine wave, phase-modulated by a second one, mixed with filtered noise.
/// Times are in seconds.
struct Instrument {
    float ratio = 1;       ///< the second wave's frequency over the first's
    float brightness = 0;  ///< the depth of modulation at the start, in radians
    float mellowing = 1;   ///< the time in which that depth falls to a third
    float attack = 0.002F;
    float decay = 1;  ///< the time in which a held note falls to a third
    float release = 0.03F;
    float vibrato = 0;     ///< in semitones
    float noise = 0;       ///< its share, from 0 to 1
    float noise_tone = 1;  ///< from near 0 (rumble) to 1 (hiss)
    float echo = 0.1F;
};

struct Note {
    const Instrument* instrument = nullptr;
    float pitch = 69;  ///< as in MIDI: 69 is 440 Hz
    float length = 0.1F;
    float gain = 0.2F;
    float delay = 0;
    float slide = 0;  ///< semitones, over the note's length
    float pan = 0;
};

// clang-format off
namespace instruments {
inline constexpr Instrument bell{.ratio = 3, .brightness = 1.1F, .mellowing = 0.25F, .decay = 0.4F, .release = 0.2F, .echo = 0.3F};
inline constexpr Instrument marimba{.ratio = 4, .brightness = 1.2F, .mellowing = 0.025F, .decay = 0.14F, .release = 0.06F, .echo = 0.15F};
inline constexpr Instrument piano{.brightness = 1.3F, .mellowing = 0.4F, .attack = 0.004F, .decay = 0.7F, .release = 0.08F, .echo = 0.2F};
inline constexpr Instrument pluck{.ratio = 2, .brightness = 1.6F, .mellowing = 0.07F, .decay = 0.18F, .echo = 0.25F};
inline constexpr Instrument flute{.brightness = 0.6F, .mellowing = 2, .attack = 0.025F, .decay = 2, .release = 0.06F, .vibrato = 0.12F, .echo = 0.3F};
inline constexpr Instrument reed{.ratio = 2, .brightness = 1.1F, .mellowing = 1, .attack = 0.006F, .decay = 0.9F, .vibrato = 0.1F, .echo = 0.25F};
inline constexpr Instrument brass{.brightness = 2.4F, .mellowing = 0.7F, .attack = 0.012F, .decay = 0.9F, .release = 0.06F, .vibrato = 0.08F, .echo = 0.25F};
inline constexpr Instrument pad{.brightness = 0.7F, .mellowing = 4, .attack = 0.25F, .decay = 4, .release = 0.25F, .vibrato = 0.05F, .echo = 0.3F};
inline constexpr Instrument bass{.brightness = 1.9F, .mellowing = 0.22F, .attack = 0.004F, .decay = 0.7F, .release = 0.02F, .echo = 0};
inline constexpr Instrument bubble{.ratio = 2, .brightness = 0.7F, .mellowing = 0.03F, .decay = 0.06F, .release = 0.02F};
inline constexpr Instrument thump{.brightness = 0.8F, .mellowing = 0.02F, .attack = 0.001F, .decay = 0.08F, .release = 0.02F, .echo = 0};
inline constexpr Instrument rumble{.decay = 0.25F, .release = 0.1F, .noise = 0.7F, .noise_tone = 0.03F, .echo = 0};
inline constexpr Instrument snare{.attack = 0.001F, .decay = 0.05F, .noise = 0.7F, .noise_tone = 0.45F};
inline constexpr Instrument hat{.attack = 0.001F, .decay = 0.018F, .release = 0.015F, .noise = 1, .echo = 0};
inline constexpr Instrument whoosh{.attack = 0.04F, .decay = 0.2F, .noise = 0.6F, .noise_tone = 0.2F};
inline constexpr Instrument chalk{.attack = 0.02F, .decay = 0.3F, .release = 0.015F, .noise = 1, .noise_tone = 0.55F, .echo = 0};
}  // namespace instruments
// clang-format on

}  // namespace panelfall
