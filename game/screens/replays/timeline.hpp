#pragma once

#include "game/screens/play/statistics.hpp"
#include "game/screens/replays/playback.hpp"
#include "game/screens/replays/viewer_mark.hpp"

namespace panelfall {

struct Mouse;

/// The bar under a replay: its buttons, and a track that marks chains and that a click seeks in.
class Timeline {
public:
    static constexpr Rect area{22, 616, 916, 56};
    static constexpr Rect track{268, 640, 530, 8};

    explicit Timeline(const Replay& replay);

    void follow_mouse(const Mouse& mouse, Playback& playback);
    [[nodiscard]] bool is_dragged() const { return is_dragged_; }

    /// A little before the next chain or mark after `now` or, with -1, the last one before it.
    [[nodiscard]] std::optional<Frame> moment_beside(Frame now, int direction) const;

    void draw(Canvas& canvas, const Theme& theme, const Mouse& mouse,
              const Playback& playback) const;

    /// How long before a chain or a mark a jump to it lands.
    static constexpr Frame lead_in = 2 * frames_per_second;

    std::vector<ViewerMark> marks;

private:
    [[nodiscard]] float x_of(Frame frame) const;
    void draw_track(Canvas& canvas, const Theme& theme, Frame now) const;

    Statistics statistics_;
    /// For each player and each short stretch of the track, the longest chain in it.
    std::array<std::array<int, 133>, max_players> ticks_{};
    bool is_dragged_ = false;
};

}  // namespace panelfall
