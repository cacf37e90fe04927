#include "game/screens/replays/playback.hpp"

#include "engine/play/session.hpp"

namespace panelfall {
namespace {

/// Twelve hours then take 10 MB, and a seek well under a millisecond.
constexpr Frame keyframe_interval = 30 * frames_per_second;
constexpr int normal_speed = std::ranges::find(Playback::speeds, 4) - Playback::speeds.begin();
/// Faster than this, the sounds would be a din.
constexpr float fastest_heard = 2;

}  // namespace

Playback::Playback(Replay replay)
    : replay_(std::move(replay)),
      session_(std::make_unique<Session>(replay_.setup)),
      view_(replay_.setup),
      speed_(normal_speed) {
    Game scout(replay_.setup);
    do {
        keyframes_.push_back(scout);
        replay_.play(scout, scout.frame() + keyframe_interval);
    } while (!scout.is_over() && scout.frame() < replay_.frames());
    length_ = scout.frame();
    view_.labels.names = replay_.names;
    view_.listen(*session_);
    view_.update(game());
}

Playback::~Playback() = default;

const Game& Playback::game() const {
    return session_->game();
}

void Playback::toggle_pause() {
    if (speed() > 0 && frame() == length_) {
        seek(0);
        is_paused_ = false;
    } else {
        is_paused_ = !is_paused_;
    }
    if (!is_paused_ && speed() < 0 && frame() == 0) speed_ = normal_speed;
}

void Playback::change_speed(int direction) {
    speed_ = std::clamp<int>(speed_ + direction, 0, speeds.size() - 1);
    quarters_due_ = 0;
}

void Playback::update(Mixer* mixer) {
    if (is_paused_) return;
    quarters_due_ += speeds[speed_];
    const Frame frames = quarters_due_ / 4;
    quarters_due_ %= 4;
    if (frames < 0) {
        seek(frame() + frames);
        is_paused_ = frame() == 0;
    } else if (frame() == length_) {
        view_.update(game(), mixer);
    } else {
        play_to(frame() + frames, speed() <= fastest_heard ? mixer : nullptr);
    }
}

void Playback::step(int direction) {
    is_paused_ = true;
    direction > 0 ? play_to(frame() + 1, nullptr) : seek(frame() - 1);
}

void Playback::seek(Frame frame) {
    const Frame target = std::clamp(frame, 0, length_);
    // The last stretch is published, which brings back the effects that are still in the air.
    const Frame run_up = std::max(0, target - BoardEffects::longest);
    Game state = keyframes_[run_up / keyframe_interval];
    replay_.play(state, run_up);
    session_->restore(state);
    view_.clear();
    view_.update(game());
    play_to(target, nullptr);
}

void Playback::play_to(Frame frame, Mixer* mixer) {
    for (Frame now = game().frame(); now < std::min(frame, length_); ++now) {
        session_->step(replay_.inputs_at(now));
        view_.update(game(), mixer);
    }
}

}  // namespace panelfall
