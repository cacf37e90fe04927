#pragma once

#include "game/screens/play/play_plan.hpp"
#include "game/screens/records/records.hpp"
#include "game/view/board/board_view.hpp"
#include "game/widgets/menu.hpp"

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

/// The choices before a game, beside a look at what they give.
class SetupScreen : public Screen {
public:
    SetupScreen(Context& context, PlayMode mode);

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] int stage() const override { return scenery_; }
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Menu; }
    void on_return() override;

private:
    void fill_menu();
    void add_solo_level_rows();
    [[nodiscard]] PlayPlan plan(std::uint64_t seed) const;
    [[nodiscard]] Level solo_level(Mode mode) const;
    void refresh_preview();
    void draw_stage_map(Canvas& canvas) const;

    PlayMode mode_;
    Menu menu_;
    int stage_ = 1;
    RecordTables records_;
    std::string record_table_;
    int scenery_ = 0;
    Stack preview_;
    BoardView preview_view_;
};

}  // namespace panelfall
