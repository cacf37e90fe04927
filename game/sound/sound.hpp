#pragma once

#include <cstdint>

namespace panelfall {

/// The effects. A comment says what `Cue::level` means, where it means anything.
enum class Sound : std::uint8_t {
    Cursor,
    Swap,
    SwapRefused,
    Raise,
    Land,
    SlabLand,  ///< its cells
    Match,
    Pop,       ///< the chain (1 for none); `index` counts the match's pops from 0
    Chain,     ///< the chain, from 2
    ChainEnd,  ///< the chain, from 2
    BigMatch,  ///< its blocks, from 4
    SlabTurn,  ///< `index` counts the cells from 0
    AttackSent,
    AttackArrived,
    Danger,
    SpeedUp,
    Countdown,
    Go,
    Win,
    Loss,
    Record,
    Pause,
    Resume,
    MenuMove,
    MenuConfirm,
    MenuBack,
    MenuRefused,
    Logo,
    Unlock,
    Hint,
    Undo,
    PuzzleSolved,
    Paint,      ///< the colour, from 1
    DanceStep,  ///< `index` counts the steps from 0
    DanceHit,
    DanceMiss,
    DanceTooSlow,
    LetterHit,  ///< the boxes that it fills
    LetterMiss,
};

inline constexpr int sound_count = static_cast<int>(Sound::LetterMiss) + 1;

/// What varies between two playings of a sound. Any figures are safe.
struct Cue {
    int level = 1;
    int index = 0;
    float pan = 0;  ///< from -1 (left) to 1 (right)

    bool operator==(const Cue&) const = default;
};

enum class Tune : std::uint8_t { None, Menu, Play, Versus, Puzzle, Dance };

inline constexpr int sample_rate = 44100;
inline constexpr int channel_count = 2;
inline constexpr int dance_beats_per_minute = 120;

}  // namespace panelfall
