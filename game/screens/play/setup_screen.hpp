#pragma once

#include "game/screens/play/choice_screen.hpp"
#include "game/screens/play/play_plan.hpp"
#include "game/screens/records/records.hpp"
#include "game/view/board/board_view.hpp"

namespace panelfall {

enum class PlayMode {
    Endless,
    TimeAttack,
    StageClear,
    Daily,
    VersusSelf,
    Versus,
    TimeAttackForTwo
};

[[nodiscard]] Text label_of(PlayMode mode);
/// Adds a button that opens the mode's SetupScreen, with a line that explains the mode.
void add_mode_button(Context& context, Menu& menu, PlayMode mode);

/// A mode's choices, beside a look at what they give.
class SetupScreen : public ChoiceScreen {
public:
    SetupScreen(Context& context, PlayMode mode);

    void update() override;
    [[nodiscard]] int stage() const override { return scenery_; }
    void on_return() override;

private:
    void fill_menu();
    void add_solo_level_rows();
    [[nodiscard]] PlayPlan plan(std::uint64_t seed) const;
    [[nodiscard]] Level solo_level(Mode mode) const;
    void refresh_preview();
    [[nodiscard]] static Rect stage_tile(int stage);
    void draw_side(Canvas& canvas) const override;
    void draw_stage_map(Canvas& canvas) const;

    PlayMode mode_;
    int stage_ = 1;
    RecordTables records_;
    std::string record_table_;
    int scenery_ = 0;
    Stack preview_;
    BoardView preview_view_;
};

}  // namespace panelfall
