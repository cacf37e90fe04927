#pragma once

#include "game/app/context.hpp"
#include "game/screens/replays/timeline.hpp"

namespace panelfall {

/// Shows a replay, and lets the player take it over, have it coached or save a moment of it.
class ViewerScreen : public Screen {
public:
    ViewerScreen(Context& context, Replay replay);
    /// Shows the better line of a mark, from just before it.
    ViewerScreen(Context& context, const ViewerMark& mark);

    [[nodiscard]] const Playback& playback() const { return playback_; }
    /// Has further marks looked for, a little in each frame.
    void add_marks(MarkSource source) { mark_source_ = std::move(source); }

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] int stage() const override;
    [[nodiscard]] std::optional<Tune> tune() const override;
    [[nodiscard]] bool is_still() const override { return playback_.is_paused() && !mark_source_; }

private:
    void follow_transport_keys();
    void follow_commands();
    void coach();
    void gather_marks();
    void take_over();
    void save_report();
    /// The mark that the replay is about to reach or has just passed, if any.
    [[nodiscard]] const ViewerMark* present_mark() const;
    [[nodiscard]] Text caption() const;

    Playback playback_;
    Timeline timeline_;
    MarkSource mark_source_;
    /// Set while this shows a better line.
    Text line_label_;
    /// Whom taking over and reports are about.
    int player_ = 0;
};

/// Throws FileError.
void open_replay_file(Context& context, const std::filesystem::path& file);

}  // namespace panelfall
