#include "game/sound/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "game/sound/echo.hpp"
#include "game/sound/effects.hpp"
#include "game/sound/sequencer.hpp"
#include "game/sound/voice.hpp"

namespace panelfall {
namespace {

constexpr std::size_t most_waiting_effects = 32;
constexpr std::size_t most_effect_voices = 96;

}  // namespace

class Mixer::Synthesiser {
public:
    void obey(const Controls& controls, const std::vector<Effect>& effects) {
        if (controls.tune != controls_.tune || (controls.paused && !controls_.paused)) {
            for (Voice& voice : music_) voice.release();
        }
        if (controls.tune != controls_.tune) {
            sequencer_.reset();
            if (controls.tune != Tune::None) sequencer_.emplace(tune_score(controls.tune));
        }
        controls_ = controls;
        if (controls.effects_volume == 0) return;
        for (const auto& [sound, cue] : effects) {
            if (effects_.size() >= most_effect_voices) break;
            for (const Note& note : effect_notes(sound, cue)) effects_.emplace_back(note);
        }
    }

    void fill(std::span<std::int16_t> samples) {
        while (!samples.empty()) {
            if (used_ == output_.size()) make_block();
            const std::size_t count = std::min(samples.size(), output_.size() - used_);
            std::copy_n(output_.begin() + used_, count, samples.begin());
            used_ += count;
            samples = samples.subspan(count);
        }
    }

private:
    void make_block() {
        used_ = 0;
        start_music_notes();
        if (!effects_.empty() || !music_.empty()) blocks_to_silence_ = Echo::tail_blocks;
        if (blocks_to_silence_ == 0) {
            output_.fill(0);
            return;
        }
        --blocks_to_silence_;

        SoundBlock block;
        add_voices(effects_, controls_.effects_volume, block);
        add_voices(music_, controls_.music_volume, block);
        echo_.add_to(block);
        write_limited(block);
    }

    void start_music_notes() {
        if (!sequencer_ || controls_.paused || controls_.music_volume == 0) return;
        sequencer_->advance(float{block_frames} / sample_rate, controls_.urgent, starting_);
        for (const Note& note : starting_) music_.emplace_back(note);
        starting_.clear();
    }

    static void add_voices(std::vector<Voice>& voices, float volume, SoundBlock& block) {
        for (Voice& voice : voices) voice.add_to(block, volume * volume);
        std::erase_if(voices, [](const Voice& voice) { return voice.is_finished(); });
    }

    /// Turns a pile-up of sounds down at once, and back up over a quarter of a second.
    void write_limited(const SoundBlock& block) {
        constexpr float ceiling = 0.95F;
        constexpr float recovery = 4.F / sample_rate;
        for (int i = 0; i < block_frames; ++i) {
            const float peak = std::max(std::abs(block.left[i]), std::abs(block.right[i]));
            gain_ = std::min(gain_ + recovery * gain_, 1.F);
            if (peak * gain_ > ceiling) gain_ = ceiling / peak;
            output_[2 * i] = static_cast<std::int16_t>(block.left[i] * gain_ * INT16_MAX);
            output_[2 * i + 1] = static_cast<std::int16_t>(block.right[i] * gain_ * INT16_MAX);
        }
    }

    Controls controls_;
    std::optional<Sequencer> sequencer_;
    std::vector<Note> starting_;
    std::vector<Voice> effects_;
    std::vector<Voice> music_;
    Echo echo_;
    int blocks_to_silence_ = 0;
    float gain_ = 1;
    std::array<std::int16_t, std::size_t{block_frames} * channel_count> output_{};
    std::size_t used_ = output_.size();
};

Mixer::Mixer() : synthesiser_(std::make_unique<Synthesiser>()) {}
Mixer::~Mixer() = default;

void Mixer::play(Sound sound, Cue cue) {
    const std::scoped_lock lock(mutex_);
    const Effect effect{sound, cue};
    if (std::ranges::find(waiting_, effect) != waiting_.end()) return;
    if (waiting_.size() == most_waiting_effects) waiting_.erase(waiting_.begin());
    waiting_.push_back(effect);
}

void Mixer::play_music(Tune tune) {
    const std::scoped_lock lock(mutex_);
    controls_.tune = tune;
    controls_.paused = false;
    controls_.urgent = false;
}

void Mixer::set_music_paused(bool paused) {
    const std::scoped_lock lock(mutex_);
    controls_.paused = paused;
}

void Mixer::set_urgent(bool urgent) {
    const std::scoped_lock lock(mutex_);
    controls_.urgent = urgent;
}

void Mixer::set_volumes(float effects, float music) {
    const std::scoped_lock lock(mutex_);
    controls_.effects_volume = std::clamp(effects, 0.F, 1.F);
    controls_.music_volume = std::clamp(music, 0.F, 1.F);
}

Tune Mixer::tune() const {
    const std::scoped_lock lock(mutex_);
    return controls_.tune;
}

std::vector<Mixer::Effect> Mixer::waiting_effects() const {
    const std::scoped_lock lock(mutex_);
    return waiting_;
}

void Mixer::fill(std::span<std::int16_t> samples) {
    std::unique_lock lock(mutex_);
    const Controls controls = controls_;
    const std::vector<Effect> effects = std::exchange(waiting_, {});
    lock.unlock();
    synthesiser_->obey(controls, effects);
    synthesiser_->fill(samples);
}

}  // namespace panelfall
