#pragma once

#include <span>

#include "engine/play/replay.hpp"

namespace panelfall {

/// One side's view of a two-player game whose other inputs come late. It keeps the last state that
/// both sides' inputs confirm, and predicts the present from a copy of that.
class Rollback {
public:
    /// The furthest that it plays ahead of the other side's inputs.
    static constexpr Frame max_prediction = 120;

    /// The game ends unfinished after `frame_limit` frames.
    Rollback(const GameSetup& setup, int local_player, Frame frame_limit = max_frames);

    [[nodiscard]] const Game& confirmed() const { return confirmed_; }
    [[nodiscard]] const Game& predicted() const { return predicted_; }
    /// Of the confirmed game.
    [[nodiscard]] bool has_ended() const {
        return confirmed_.is_over() || confirmed_.frame() == frame_limit_;
    }
    [[nodiscard]] std::span<const Input> local_inputs() const { return replay_.inputs[local_]; }
    [[nodiscard]] Frame local_frames() const { return frames_of(local_); }
    [[nodiscard]] Frame remote_frames() const { return frames_of(1 - local_); }
    [[nodiscard]] bool can_take_local_input() const;
    /// The confirmed frames.
    [[nodiscard]] Replay replay() const;

    void add_local_input(Input input) { replay_.inputs[local_].push_back(input); }
    /// Takes those that are new and follow on without a gap.
    void add_remote_inputs(Frame first, std::span<const Input> inputs);

    /// Plays the next frame of the confirmed game, if both inputs for it are here.
    bool confirm_frame();
    /// Plays from the confirmed game up to the last local input.
    void predict();
    /// What has happened, or is predicted to, that no earlier call reported. A loss is reported
    /// only once it is confirmed.
    EventLog take_news();

private:
    /// An event that was reported from a prediction, and is not confirmed yet.
    struct Reported {
        Event event;
        Frame frame;
        bool predicted_again;
    };

    [[nodiscard]] Frame frames_of(int player) const {
        return static_cast<Frame>(replay_.inputs[player].size());
    }

    Replay replay_;
    int local_;
    Frame frame_limit_;
    Game confirmed_;
    Game predicted_;
    EventLog events_;
    EventLog news_;
    std::vector<Reported> reported_;
};

}  // namespace panelfall
