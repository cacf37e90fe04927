#pragma once

#include <memory>

#include "game/screens/lessons/lesson_run.hpp"
#include "game/screens/play/human_player.hpp"
#include "game/toolbox/state_machine.hpp"
#include "game/widgets/button.hpp"

namespace panelfall {

/// One lesson: its board, what to do on it, and the way on to the next.
class LessonScreen : public Screen {
public:
    enum class Phase : std::uint8_t { Trying, Watching, Rewinding, Passed };

    /// `index` is into `all_lessons()`.
    LessonScreen(Context& context, std::size_t index);
    ~LessonScreen() override;

    [[nodiscard]] Phase phase() const { return phases_.phase(); }
    [[nodiscard]] const LessonRun& run() const { return run_; }
    [[nodiscard]] const BoardView& view() const { return view_; }

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override { return lesson_.title; }
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] int stage() const override { return 1; }
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Puzzle; }

private:
    [[nodiscard]] bool is_last() const { return index_ + 1 == all_lessons().size(); }
    [[nodiscard]] Button onward_button() const;
    void restart(Phase phase);
    void play_frame();
    void conclude();
    void go_on();

    void draw_suggestion(Canvas& canvas) const;
    void draw_card(Canvas& canvas) const;
    void draw_task(Canvas& canvas) const;

    std::size_t index_;
    const Lesson& lesson_;
    LessonRun run_;
    StateMachine<Phase> phases_;
    std::unique_ptr<Signals> signals_;
    BoardView view_{{60, 62}};
    HumanPlayer player_;
    Text remark_;  ///< on the last attempt
};

}  // namespace panelfall
