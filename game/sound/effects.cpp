#include "game/sound/effects.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>

namespace panelfall {
namespace {

using namespace instruments;

/// Step `n` of the pentatonic scale, up from middle C.
float pentatonic(int n) {
    constexpr std::array semitones{0, 2, 4, 7, 9};
    const int octave = n / 5;
    return static_cast<float>(60 + 12 * octave + semitones[n % 5]);
}

/// Writes an effect as a few phrases.
class EffectScore {
public:
    /// Pitches one after another, `gap` seconds apart; a gap of 0 makes a chord.
    EffectScore& run(const Instrument& instrument, std::initializer_list<float> pitches, float gap,
                     float length, float gain) {
        float delay = start_;
        for (const float pitch : pitches) {
            notes_.push_back({&instrument, pitch, length, gain, delay});
            delay += gap;
        }
        return *this;
    }

    EffectScore& glide(const Instrument& instrument, float from, float to, float length,
                       float gain) {
        notes_.push_back({&instrument, from, length, gain, start_, to - from});
        return *this;
    }

    EffectScore& tone(const Instrument& instrument, float pitch, float length, float gain) {
        return glide(instrument, pitch, pitch, length, gain);
    }

    /// What follows starts this many seconds into the effect.
    EffectScore& at(float start) {
        start_ = start;
        return *this;
    }

    std::vector<Note> panned(float pan) {
        for (Note& note : notes_) note.pan = std::clamp(pan, -1.F, 1.F);
        return std::move(notes_);
    }

private:
    std::vector<Note> notes_;
    float start_ = 0;
};

void write_pop(EffectScore& score, int chain, int index) {
    // A long match climbs ten steps, then circles on the top five.
    const int climb = index < 10 ? index : 5 + index % 5;
    const float pitch = pentatonic(2 + std::min(chain, 10) + climb);
    score.tone(marimba, pitch, 0.08F, 0.2F).glide(bubble, pitch - 12, pitch, 0.025F, 0.1F);
}

void write_slab_landing(EffectScore& score, int cells) {
    const float weight = std::sqrt(static_cast<float>(std::min(cells, 48)) / 48);
    score.glide(thump, 52 - 8 * weight, 28, 0.14F, 0.3F + 0.15F * weight)
        .tone(rumble, 38 - 8 * weight, 0.05F + 0.5F * weight, 0.15F + 0.25F * weight);
}

void write_chain(EffectScore& score, int chain) {
    const int step = std::min(chain, 13);
    score.run(bell, {pentatonic(step + 2), pentatonic(step + 4), pentatonic(step + 7)}, 0.055F,
              0.15F, 0.13F);
    if (chain >= 4) score.run(brass, {pentatonic(step - 3), pentatonic(step)}, 0, 0.22F, 0.08F);
}

void write_chain_end(EffectScore& score, int chain) {
    if (chain < 4) {
        score.run(bell, {79, 84}, 0.08F, 0.15F, 0.08F);
        return;
    }
    score.run(brass, {67, 72, 76}, 0.085F, 0.07F, 0.13F);
    score.at(0.255F).run(brass, {64, 72, 79}, 0, 0.3F, 0.08F);
    if (chain < 6) return;
    score.at(0.6F).run(brass, {77, 81}, 0.1F, 0.08F, 0.13F);
    score.at(0.8F).run(brass, {67, 76, 84}, 0, 0.5F, 0.08F).run(bell, {91, 96}, 0.1F, 0.2F, 0.06F);
}

void write_big_match(EffectScore& score, int size) {
    for (int i = 0; i < std::clamp(size, 4, 10); ++i) {
        score.at(0.035F * static_cast<float>(i)).tone(pluck, pentatonic(5 + i), 0.12F, 0.11F);
    }
}

void write_letter_hit(EffectScore& score, int boxes) {
    for (int i = 0; i <= std::min(boxes, 6); ++i) {
        score.at(0.08F * static_cast<float>(i)).tone(bell, pentatonic(8 + 2 * i), 0.12F, 0.13F);
    }
}

void write_effect(EffectScore& score, Sound sound, int level, int index) {
    // clang-format off
    switch (sound) {
        case Sound::Cursor: score.tone(bubble, 79, 0.012F, 0.06F); break;
        case Sound::Swap:
            score.glide(bubble, 64, 76, 0.045F, 0.16F).tone(whoosh, 72, 0.03F, 0.06F); break;
        case Sound::SwapRefused: score.glide(thump, 55, 50, 0.05F, 0.16F); break;
        case Sound::Raise:
            score.glide(whoosh, 45, 57, 0.14F, 0.12F).glide(flute, 48, 55, 0.12F, 0.06F); break;
        case Sound::Land: score.glide(thump, 57, 43, 0.05F, 0.16F); break;
        case Sound::SlabLand: write_slab_landing(score, level); break;
        case Sound::Match: score.run(bell, {84, 91}, 0.04F, 0.05F, 0.08F); break;
        case Sound::Pop: write_pop(score, level, index); break;
        case Sound::Chain: write_chain(score, level); break;
        case Sound::ChainEnd: write_chain_end(score, level); break;
        case Sound::BigMatch: write_big_match(score, level); break;
        case Sound::SlabTurn:
            score.tone(pluck, pentatonic(index % 12), 0.04F, 0.12F).tone(hat, 60, 0.02F, 0.04F); break;
        case Sound::AttackSent:
            score.glide(whoosh, 62, 91, 0.26F, 0.14F).glide(reed, 67, 86, 0.2F, 0.05F); break;
        case Sound::AttackArrived:
            score.glide(whoosh, 76, 52, 0.12F, 0.12F).at(0.1F).run(bass, {45, 46}, 0.08F, 0.07F, 0.2F); break;
        case Sound::Danger: score.run(reed, {76, 70, 76, 70}, 0.1F, 0.07F, 0.1F); break;
        case Sound::SpeedUp: score.run(pluck, {72, 74, 76, 79}, 0.045F, 0.04F, 0.08F); break;
        case Sound::Countdown: score.run(piano, {67, 79}, 0, 0.12F, 0.13F); break;
        case Sound::Go: score.run(piano, {72, 79, 84}, 0, 0.4F, 0.12F); break;
        case Sound::Win:
            score.run(brass, {67, 72, 76, 79}, 0.11F, 0.09F, 0.15F)
                .at(0.5F).run(brass, {65, 72, 81}, 0, 0.2F, 0.09F)
                .at(0.76F).run(brass, {67, 74, 83}, 0, 0.2F, 0.09F)
                .at(1.02F).run(brass, {48, 67, 76, 84}, 0, 0.8F, 0.08F)
                .run(bell, {84, 88, 91, 96}, 0.09F, 0.2F, 0.06F); break;
        case Sound::Loss:
            score.run(piano, {76, 72, 71, 68}, 0.22F, 0.2F, 0.17F)
                .at(0.95F).run(piano, {45, 57, 64, 69}, 0.03F, 1, 0.1F); break;
        case Sound::Record:
            score.run(bell, {72, 76, 79, 84, 79, 84, 88, 91, 96}, 0.075F, 0.15F, 0.1F); break;
        case Sound::Pause: score.run(marimba, {79, 72}, 0.08F, 0.1F, 0.16F); break;
        case Sound::Resume: score.run(marimba, {72, 79}, 0.08F, 0.1F, 0.16F); break;
        case Sound::MenuMove: score.tone(marimba, 79, 0.03F, 0.1F); break;
        case Sound::MenuConfirm: score.run(pluck, {72, 79, 84}, 0.04F, 0.08F, 0.11F); break;
        case Sound::MenuBack: score.run(marimba, {74, 67}, 0.055F, 0.06F, 0.14F); break;
        case Sound::MenuRefused: score.run(bass, {50, 50}, 0.09F, 0.05F, 0.18F); break;
        case Sound::Logo:
            score.run(marimba, {60, 67, 72, 76, 79}, 0.09F, 0.1F, 0.15F)
                .at(0.5F).run(bell, {72, 79, 86, 88}, 0.02F, 0.6F, 0.07F); break;
        case Sound::Unlock:
            score.run(bell, {74, 81, 78, 85, 81, 88, 93}, 0.07F, 0.12F, 0.1F); break;
        case Sound::Hint: score.run(bell, {81, 88}, 0.11F, 0.2F, 0.1F); break;
        case Sound::Undo: score.glide(bubble, 79, 64, 0.07F, 0.18F); break;
        case Sound::PuzzleSolved:
            score.run(marimba, {72, 76, 79, 81, 79}, 0.085F, 0.08F, 0.17F)
                .at(0.47F).run(bell, {72, 76, 79, 84}, 0.02F, 0.5F, 0.08F); break;
        case Sound::Paint: score.tone(bubble, pentatonic(4 + level % 10), 0.04F, 0.15F); break;
        case Sound::DanceStep:
            score.tone(reed, pentatonic(4 + std::min(index, 10)), 0.1F, 0.15F)
                .tone(snare, 60, 0.04F, 0.08F); break;
        case Sound::DanceHit:
            score.at(0.1F).run(brass, {69, 76, 81}, 0, 0.07F, 0.08F)
                .at(0.23F).run(brass, {72, 79, 84}, 0, 0.22F, 0.08F); break;
        case Sound::DanceMiss:
            score.glide(whoosh, 60, 79, 0.06F, 0.2F).at(0.07F).glide(brass, 56, 44, 0.18F, 0.18F); break;
        case Sound::DanceTooSlow: score.glide(flute, 79, 55, 0.55F, 0.16F); break;
        case Sound::LetterHit: write_letter_hit(score, level); break;
        case Sound::LetterMiss:
            score.run(marimba, {57, 53}, 0.1F, 0.12F, 0.2F)
                .at(0.05F).run(chalk, {60, 60, 60}, 0.14F, 0.09F, 0.05F); break;
    }
    // clang-format on
}

}  // namespace

std::vector<Note> effect_notes(Sound sound, Cue cue) {
    EffectScore score;
    write_effect(score, sound, std::max(cue.level, 1), std::max(cue.index, 0));
    return score.panned(cue.pan);
}

}  // namespace panelfall
