#pragma once

#include <future>
#include <memory>

#include "game/sound/mixer.hpp"

namespace panelfall {

/// Streams a mixer to the sound device. Without one it does nothing, and costs nothing.
class Speaker {
public:
    explicit Speaker(Mixer& mixer);
    ~Speaker();

private:
    class Stream;

    /// Opening a device can take longer than the window does, so nothing waits for it.
    std::future<std::unique_ptr<Stream>> stream_;
};

}  // namespace panelfall
