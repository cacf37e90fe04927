#include "game/sound/mixer.hpp"

#include <algorithm>
#include <climits>
#include <thread>

#include "game/sound/sequencer.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

using Samples = std::vector<std::int16_t>;

Samples listen(Mixer& mixer, double seconds) {
    Samples samples(static_cast<std::size_t>(seconds * sample_rate) * channel_count);
    mixer.fill(samples);
    return samples;
}

int peak_of(const Samples& samples, std::size_t first = 0, std::size_t stride = 1) {
    int peak = 0;
    for (std::size_t i = first; i < samples.size(); i += stride) {
        peak = std::max(peak, std::abs(samples[i]));
    }
    return peak;
}

/// Counts upward zero crossings once the attack, which is rich in overtones, has passed.
double pop_hertz(int chain, int index) {
    Mixer mixer;
    mixer.play(Sound::Pop, {.level = chain, .index = index});
    listen(mixer, 0.07);
    const Samples samples = listen(mixer, 0.1);
    int crossings = 0;
    for (std::size_t i = 2; i < samples.size(); i += 2) {
        crossings += samples[i - 2] < 0 && samples[i] >= 0 ? 1 : 0;
    }
    return crossings / 0.1;
}

}  // namespace

TEST_CASE("every effect is audible, leaves headroom and dies away, whatever its cue") {
    const Cue cue = GENERATE(Cue{}, Cue{INT_MAX, INT_MAX, 9}, Cue{INT_MIN, INT_MIN, -9});
    for (int sound = 0; sound < sound_count; ++sound) {
        CAPTURE(sound, cue.level);
        Mixer mixer;
        mixer.play(static_cast<Sound>(sound), cue);
        const int peak = peak_of(listen(mixer, 0.4));
        CHECK(peak > 1000);
        CHECK(peak < 30000);
        listen(mixer, 5);
        CHECK(peak_of(listen(mixer, 0.05)) == 0);
    }
}

TEST_CASE("pops are in tune, and climb with the chain and through a match") {
    CHECK(pop_hertz(2, 0) == Approx(440).margin(10));
    for (int step = 1; step < 10; ++step) {
        CHECK(pop_hertz(step + 1, 0) > pop_hertz(step, 0));
        CHECK(pop_hertz(1, step) > pop_hertz(1, step - 1));
    }
}

TEST_CASE("a bigger slab lands louder, and on its own side") {
    const auto landing = [](int cells) {
        Mixer mixer;
        mixer.play(Sound::SlabLand, {.level = cells, .pan = -0.8F});
        return listen(mixer, 0.3);
    };
    CHECK(peak_of(landing(36)) > peak_of(landing(3)));
    CHECK(peak_of(landing(6), 0, 2) > 2 * peak_of(landing(6), 1, 2));
}

TEST_CASE("everything at once does not clip") {
    Mixer mixer;
    mixer.play_music(Tune::Versus);
    for (int sound = 0; sound < sound_count; ++sound) {
        mixer.play(static_cast<Sound>(sound), {.level = 20});
        CHECK(peak_of(listen(mixer, 0.005)) < 31200);
    }
}

TEST_CASE("every tune has whole bars, plays, and quickens in danger") {
    const Tune tune = GENERATE(Tune::Menu, Tune::Play, Tune::Versus, Tune::Puzzle, Tune::Dance);
    for (const TunePart& part : tune_score(tune).parts) CHECK(part.pattern.size() == 16);

    const auto bass_notes = [&](bool in_danger) {
        Sequencer sequencer(tune_score(tune));
        std::vector<Note> notes;
        for (int i = 0; i < 12000; ++i) sequencer.advance(0.01F, in_danger, notes);
        CHECK(std::ranges::all_of(notes, [](auto& n) { return n.pitch >= 33 && n.pitch < 96; }));
        const Instrument* bass = tune_score(tune).parts.front().instrument;
        return static_cast<double>(std::ranges::count(notes, bass, &Note::instrument));
    };
    CHECK(bass_notes(true) / bass_notes(false) == Approx(1.3).margin(0.03));

    Mixer mixer;
    mixer.play_music(tune);
    CHECK(peak_of(listen(mixer, 2)) > 3000);
}

TEST_CASE("effects and music have separate volumes") {
    const auto peak_with = [](float effects, float music, bool effect, Tune tune) {
        Mixer mixer;
        mixer.set_volumes(effects, music);
        if (effect) mixer.play(Sound::Go);
        mixer.play_music(tune);
        return peak_of(listen(mixer, 0.3));
    };
    CHECK(peak_with(0, 0, true, Tune::Play) == 0);
    CHECK(peak_with(1, 0, true, Tune::Play) == peak_with(1, 1, true, Tune::None));
    CHECK(peak_with(0, 1, true, Tune::Play) == peak_with(1, 1, false, Tune::Play));
    CHECK(peak_with(0.5F, 0, true, Tune::None) < peak_with(1, 0, true, Tune::None) / 2);
}

TEST_CASE("paused music falls silent and comes back") {
    Mixer mixer;
    mixer.play_music(Tune::Puzzle);
    listen(mixer, 1);
    mixer.set_music_paused(true);
    listen(mixer, 4.5);
    CHECK(peak_of(listen(mixer, 0.5)) == 0);
    mixer.set_music_paused(false);
    CHECK(peak_of(listen(mixer, 1)) > 1000);
}

TEST_CASE("the samples do not depend on the size of the buffers") {
    Mixer whole;
    Mixer pieces;
    whole.play_music(Tune::Dance);
    pieces.play_music(Tune::Dance);
    Samples expected(22000);
    whole.fill(expected);
    Samples actual(expected.size());
    for (std::size_t i = 0; i < actual.size(); i += 110) pieces.fill({&actual[i], 110});
    CHECK((actual == expected));
}

TEST_CASE("orders that nobody hears do not pile up") {
    Mixer mixer;
    mixer.play(Sound::Land);
    mixer.play(Sound::Land);
    CHECK(mixer.waiting_effects().size() == 1);
    for (int i = 0; i < 1000; ++i) mixer.play(Sound::Pop, {.index = i});
    CHECK(mixer.waiting_effects().size() == 32);
}

TEST_CASE("orders may come while another thread fills") {
    Mixer mixer;
    std::thread device([&] {
        for (int i = 0; i < 200; ++i) listen(mixer, 0.005);
    });
    for (int i = 0; i < 2000; ++i) {
        mixer.play(Sound::Pop, {.index = i});
        mixer.play_music(i % 2 == 0 ? Tune::Menu : Tune::Play);
    }
    device.join();
    CHECK(peak_of(listen(mixer, 0.2)) > 0);
}

}  // namespace panelfall
