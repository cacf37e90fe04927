#include "game/sound/sequencer.hpp"

#include <algorithm>
#include <stdexcept>

namespace panelfall {
namespace {

constexpr std::size_t steps_per_bar = 16;
constexpr float danger_haste = 1.3F;
/// A note sounds for this much of its time, which parts it from the next.
constexpr float articulation = 0.85F;

std::vector<std::string_view> score_words(std::string_view text) {
    constexpr std::string_view separators = " |";
    std::vector<std::string_view> words;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

/// Takes a name such as "F#" off the front of `word`, and returns its semitones above C.
int take_pitch_class(std::string_view& word) {
    const auto natural = static_cast<int>(std::string_view("C D EF G A B").find(word.front()));
    word.remove_prefix(1);
    const int accidental = word.starts_with('#') ? 1 : word.starts_with('b') ? -1 : 0;
    if (accidental != 0) word.remove_prefix(1);
    return natural + accidental;
}

}  // namespace

Sequencer::Sequencer(TuneScore score)
    : score_(std::move(score)), melody_(score_words(score_.melody)) {
    for (const auto name : score_words(score_.chords)) chords_.push_back(chord_named(name));
    if (melody_.size() * 2 != chords_.size() * steps_per_bar) {
        throw std::logic_error("a tune's melody and chords differ in length");
    }
}

Sequencer::Chord Sequencer::chord_named(std::string_view name) {
    const int root = take_pitch_class(name);
    if (name == "maj7") return {root, {0, 4, 7, 11}};
    return {root, {0, name.starts_with('m') ? 3 : 4, 7, name.ends_with('7') ? 10 : 12}};
}

void Sequencer::advance(float seconds, bool in_danger, std::vector<Note>& notes) {
    const float most_change = seconds * 0.4F;
    haste_ += std::clamp((in_danger ? danger_haste : 1) - haste_, -most_change, most_change);
    const float step_seconds = 15 / (static_cast<float>(score_.beats_per_minute) * haste_);

    for (until_step_ -= seconds; until_step_ < 0; ++step_) {
        if (step_ % 2 == 0) play_melody(step_seconds, notes);
        for (const TunePart& part : score_.parts) {
            if (in_danger || !part.only_in_danger) play_part(part, step_seconds, notes);
        }
        const float swing = step_ % 4 < 2 ? score_.swing : -score_.swing;
        until_step_ += step_seconds * (1 + swing / 2);
    }
}

void Sequencer::play_melody(float step_seconds, std::vector<Note>& notes) const {
    const std::size_t place = step_ / 2 % melody_.size();
    std::string_view word = melody_[place];
    if (word == "-" || word == ".") return;
    std::size_t end = place + 1;
    while (end < melody_.size() && melody_[end] == "-") ++end;

    const int pitch_class = take_pitch_class(word);
    const int octave = word.front() - '0';
    const std::size_t round = step_ / 2 / melody_.size();
    notes.push_back({.instrument = score_.leads[round % 2],
                     .pitch = static_cast<float>(12 * (octave + 1) + pitch_class),
                     .length = static_cast<float>(2 * (end - place)) * step_seconds * articulation,
                     .gain = 0.085F});
}

void Sequencer::play_part(const TunePart& part, float step_seconds,
                          std::vector<Note>& notes) const {
    const std::size_t place = step_ % steps_per_bar;
    const char sign = part.pattern[place];
    if (sign == '-' || sign == '.') return;
    const auto end = std::min(part.pattern.find_first_not_of('-', place + 1), steps_per_bar);
    const float length = static_cast<float>(end - place) * step_seconds * articulation;
    const auto play = [&](int pitch, float slide = 0) {
        notes.push_back(
            {part.instrument, static_cast<float>(pitch), length, part.gain, 0, slide, part.pan});
    };

    const Chord& chord = chords_[step_ / steps_per_bar % chords_.size()];
    const auto above_lowest = [&](int pitch) {
        return part.lowest + (pitch + 120 - part.lowest) % 12;
    };
    if (sign == 'o') {
        play(part.lowest, -20);
    } else if (sign == 'x') {
        // Folding the notes into one octave makes each chord lead smoothly to the next.
        for (const int interval : chord.intervals) {
            if (interval < 12) play(above_lowest(chord.root + interval));
        }
    } else {
        const int n = sign - '1';
        play(above_lowest(chord.root) + chord.intervals[n % 4] + 12 * (n / 4));
    }
}

}  // namespace panelfall
