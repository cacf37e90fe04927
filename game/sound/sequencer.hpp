#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "game/sound/tunes.hpp"

namespace panelfall {

/// Plays a tune round and round: turns passing time into the notes that start in it.
class Sequencer {
public:
    /// Throws std::logic_error if the melody and the chords differ in length.
    explicit Sequencer(TuneScore score);

    /// Appends the notes that start within the next `seconds`. Danger quickens the tempo.
    void advance(float seconds, bool in_danger, std::vector<Note>& notes);

private:
    struct Chord {
        int root;
        std::array<int, 4> intervals;
    };

    static Chord chord_named(std::string_view name);
    void play_melody(float step_seconds, std::vector<Note>& notes) const;
    void play_part(const TunePart& part, float step_seconds, std::vector<Note>& notes) const;

    TuneScore score_;
    std::vector<Chord> chords_;
    std::vector<std::string_view> melody_;
    std::size_t step_ = 0;
    float until_step_ = 0;
    float haste_ = 1;
};

}  // namespace panelfall
