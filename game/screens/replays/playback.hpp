#pragma once

#include <memory>

#include "engine/play/replay.hpp"
#include "game/view/board/game_view.hpp"

namespace panelfall {

class Session;

/// A replay that plays at any speed, in either direction, and jumps anywhere at once.
class Playback {
public:
    /// In quarters of the normal speed.
    static constexpr std::array speeds{-32, -16, -8, -4, -2, 1, 2, 4, 8, 16, 32, 64, 128};

    explicit Playback(Replay replay);
    ~Playback();

    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const Game& game() const;
    [[nodiscard]] GameView& view() { return view_; }
    [[nodiscard]] const GameView& view() const { return view_; }
    [[nodiscard]] Frame frame() const { return game().frame(); }
    [[nodiscard]] Frame length() const { return length_; }

    [[nodiscard]] bool is_paused() const { return is_paused_; }
    void pause() { is_paused_ = true; }
    /// Playing on from the end starts again.
    void toggle_pause();
    [[nodiscard]] float speed() const { return speeds[speed_] / 4.F; }
    /// To the next faster speed, or with -1 the next slower, which at last runs backwards.
    void change_speed(int direction);

    /// One sixtieth of a second of real time.
    void update(Mixer* mixer);
    /// Pauses, and moves one frame on or, with -1, back.
    void step(int direction);
    void seek(Frame frame);

private:
    void play_to(Frame frame, Mixer* mixer);

    Replay replay_;
    /// The game at every multiple of an interval.
    std::vector<Game> keyframes_;
    Frame length_;
    std::unique_ptr<Session> session_;
    GameView view_;
    bool is_paused_ = false;
    int speed_;
    int quarters_due_ = 0;
};

}  // namespace panelfall
