#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "game/sound/sound.hpp"

namespace panelfall {

/// All of the game's sound, synthesised as it is asked for. Screens give orders from any thread and
/// never wait for the synthesis; one other thread calls `fill`. If none does, orders cost nothing
/// and do not pile up.
class Mixer {
public:
    using Effect = std::pair<Sound, Cue>;

    Mixer();
    ~Mixer();

    /// The same sound with the same cue twice between two fills plays once.
    void play(Sound sound, Cue cue = {});
    /// Starts a tune, or lets it go on if it already plays. Ends pause and urgency.
    void play_music(Tune tune);
    void set_music_paused(bool paused);
    /// While it is set, the music is quicker and busier.
    void set_urgent(bool urgent);
    /// From 0 to 1, on a scale that sounds even.
    void set_volumes(float effects, float music);

    [[nodiscard]] Tune tune() const;
    /// The effects that the next `fill` will start.
    [[nodiscard]] std::vector<Effect> waiting_effects() const;

    /// Writes the next samples: `sample_rate` frames a second, left and right interleaved.
    void fill(std::span<std::int16_t> samples);

private:
    struct Controls {
        Tune tune = Tune::None;
        bool paused = false;
        bool urgent = false;
        float effects_volume = 1;
        float music_volume = 1;
    };
    class Synthesiser;

    mutable std::mutex mutex_;
    Controls controls_;
    std::vector<Effect> waiting_;
    std::unique_ptr<Synthesiser> synthesiser_;
};

}  // namespace panelfall
