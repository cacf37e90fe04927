#pragma once

#include <memory>

#include "game/screens/editor/easel.hpp"
#include "game/screens/editor/puzzle_check.hpp"
#include "game/widgets/button.hpp"

namespace panelfall {

/// Paints a board, says whether it can be solved, and plays or saves it.
class EditorScreen : public Screen {
public:
    explicit EditorScreen(Context& context);

    [[nodiscard]] const Easel& easel() const { return easel_; }
    [[nodiscard]] const PuzzleCheck& check() const { return *check_; }

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override { return "Editor"; }
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] int stage() const override { return 6; }
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Puzzle; }
    void on_focus_lost() override { keep_draft(); }
    void on_close() override { keep_draft(); }

private:
    enum class Command : std::uint8_t { Goal, Limit, Play, SavePuzzle, Record, Undo, Clear };
    static constexpr int command_count = static_cast<int>(Command::Clear) + 1;

    [[nodiscard]] Button button_for(Command command) const;
    [[nodiscard]] bool is_enabled(Command command) const;
    /// Returns whether this frame's keys are left for the board.
    bool follow_focus();
    void run(Command command);
    void save_puzzle();
    void keep_draft();
    void draw_verdict(Canvas& canvas) const;

    Easel easel_;
    Draft checked_;
    Draft kept_;
    Timer until_keeping_;
    std::unique_ptr<PuzzleCheck> check_;
    /// The button that has the keys. With none, the board has them.
    std::optional<Command> focus_;
    bool limits_swaps_ = true;
};

}  // namespace panelfall
