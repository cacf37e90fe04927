#include "game/platform/speaker.hpp"

#include <array>

#include <SFML/Audio.hpp>

namespace panelfall {

class Speaker::Stream : public sf::SoundStream {
public:
    explicit Stream(Mixer& mixer) : mixer_(mixer) {
        // Before SFML 2.6.2, a stream without a device spins a core.
        if (!has_device()) return;
        initialize(channel_count, sample_rate);
        play();
    }
    ~Stream() override { sf::SoundStream::stop(); }

private:
    /// SFML does not say, but without a device nothing starts to play.
    [[nodiscard]] bool has_device() const {
        sf::SoundBuffer silence;
        silence.loadFromSamples(samples_.data(), samples_.size(), channel_count, sample_rate);
        sf::Sound probe(silence);
        probe.setLoop(true);
        probe.play();
        return probe.getStatus() == sf::Sound::Playing;
    }

    bool onGetData(Chunk& chunk) override {
        mixer_.fill(samples_);
        chunk = {samples_.data(), samples_.size()};
        return true;
    }
    void onSeek(sf::Time /*offset*/) override {}

    // SFML queues three of these and looks every 10 ms; shorter ones run dry.
    static constexpr std::size_t frames_a_chunk = 768;

    Mixer& mixer_;
    std::array<std::int16_t, frames_a_chunk * channel_count> samples_{};
};

Speaker::Speaker(Mixer& mixer)
    : stream_(
          std::async(std::launch::async, [&mixer] { return std::make_unique<Stream>(mixer); })) {}

Speaker::~Speaker() = default;

}  // namespace panelfall
