#include "engine/net/rollback.hpp"

#include <utility>

namespace panelfall {
namespace {

/// How long a predicted event that did not come may still turn out to be only late.
constexpr Frame lateness_allowed = 30;

/// A correction may move an event by some frames, or by a row, and it is still the same to a
/// player.
bool feels_the_same(const Event& a, const Event& b) {
    return a.type == b.type && a.player == b.player && a.value == b.value && a.index == b.index &&
           a.piece.area() == b.piece.area();
}

}  // namespace

Rollback::Rollback(const GameSetup& setup, int local_player, Frame frame_limit)
    : replay_{setup},
      local_(local_player),
      frame_limit_(frame_limit),
      confirmed_(setup),
      predicted_(confirmed_) {}

bool Rollback::can_take_local_input() const {
    return !has_ended() &&
           local_frames() < std::min(frame_limit_, remote_frames() + max_prediction);
}

Replay Rollback::replay() const {
    Replay replay = replay_;
    replay.truncate(confirmed_.frame());
    return replay;
}

void Rollback::add_remote_inputs(Frame first, std::span<const Input> inputs) {
    const Frame known = remote_frames() - first;
    // An honest side cannot be further ahead than it may predict.
    const Frame usable =
        std::min<Frame>(static_cast<Frame>(inputs.size()), local_frames() + max_prediction - first);
    if (known < 0 || known >= usable) return;
    std::vector<Input>& remote = replay_.inputs[1 - local_];
    remote.insert(remote.end(), inputs.begin() + known, inputs.begin() + usable);
}

bool Rollback::confirm_frame() {
    if (has_ended() || confirmed_.frame() == replay_.frames()) return false;
    events_.clear();
    confirmed_.step(replay_.inputs_at(confirmed_.frame()), events_);
    for (const Event& event : events_) {
        const auto known =
            std::find_if(reported_.begin(), reported_.end(),
                         [&](const Reported& other) { return feels_the_same(event, other.event); });
        known != reported_.end() ? void(reported_.erase(known)) : news_.push_back(event);
    }
    return true;
}

void Rollback::predict() {
    predicted_ = confirmed_;
    if (has_ended()) return;
    for (Reported& reported : reported_) reported.predicted_again = false;

    // Raising is held for long. Other keys are tapped, so the best guess is that they are let go.
    const std::vector<Input>& remote = replay_.inputs[1 - local_];
    Inputs inputs{};
    if (!remote.empty()) inputs[1 - local_].code = remote.back().code & key::raise;

    for (Frame frame = predicted_.frame(); frame < local_frames(); ++frame) {
        inputs[local_] = replay_.inputs[local_][frame];
        events_.clear();
        predicted_.step(inputs, events_);
        for (const Event& event : events_) {
            if (event.type == Event::Type::PlayerLost) continue;
            const auto known =
                std::find_if(reported_.begin(), reported_.end(), [&](const Reported& other) {
                    return !other.predicted_again && feels_the_same(event, other.event);
                });
            if (known != reported_.end()) {
                *known = {event, frame, true};
            } else {
                reported_.push_back({event, frame, true});
                news_.push_back(event);
            }
        }
    }
    std::erase_if(reported_, [&](const Reported& reported) {
        return reported.frame < confirmed_.frame() - lateness_allowed;
    });
}

EventLog Rollback::take_news() {
    return std::exchange(news_, {});
}

}  // namespace panelfall
