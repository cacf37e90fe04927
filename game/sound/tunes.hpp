#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "game/sound/note.hpp"
#include "game/sound/sound.hpp"

namespace panelfall {

/// One accompanying player, who repeats a bar of sixteenths over the changing chords.
struct TunePart {
    const Instrument* instrument;
    /// `1` to `8`: that note of the chord, counted upwards. `x`: the whole chord. `o`: a drum
    /// stroke at `lowest`. `-` holds, and `.` rests.
    std::string_view pattern;
    int lowest;  ///< chords are rooted in the octave from this pitch up
    float gain;
    float pan = 0;
    bool only_in_danger = false;
};

struct TuneScore {
    int beats_per_minute;
    float swing;  ///< how late off-beat eighths come, in sixteenths
    /// One a bar, such as `C`, `Am`, `G7`, `Dm7` or `Bbmaj7`.
    std::string_view chords;
    /// Eight a bar: a note such as `F#5`, `-` to hold or `.` to rest. `|` is only for the eye.
    std::string_view melody;
    /// They take turns at the melody, one each time round.
    std::array<const Instrument*, 2> leads;
    std::vector<TunePart> parts;
};

/// `tune` is not `Tune::None`.
[[nodiscard]] TuneScore tune_score(Tune tune);

}  // namespace panelfall
