#pragma once

#include "engine/formats/scenario.hpp"
#include "game/app/context.hpp"
#include "game/view/board/board_view.hpp"

namespace panelfall {

/// Plays the cases of a scenario file one after the other, beside the events that each expects.
class ScenarioScreen : public Screen {
public:
    /// Throws FileError.
    ScenarioScreen(Context& context, const std::filesystem::path& file);
    ~ScenarioScreen() override;

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override { return {"Scenarios", "Szenarien"}; }
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Puzzle; }
    [[nodiscard]] bool is_still() const override { return is_paused_; }

private:
    void begin_case(std::size_t index);
    void advance();
    [[nodiscard]] bool has_ended() const { return stack_.frame() >= outcome_.frames; }
    void draw_events(Canvas& canvas) const;
    void draw_verdict(Canvas& canvas) const;

    std::vector<Scenario> cases_;
    std::size_t index_ = 0;
    ScenarioOutcome outcome_;
    Stack stack_;
    std::size_t next_swap_ = 0;
    std::unique_ptr<Signals> signals_;
    BoardView view_;
    /// Real time in this case, which starts with a look at the board.
    Frame age_ = 0;
    bool is_paused_ = false;
};

}  // namespace panelfall
