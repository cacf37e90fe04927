#pragma once

#include "game/screens/play/human_player.hpp"
#include "game/screens/puzzles/puzzle_run.hpp"
#include "game/screens/puzzles/shelf.hpp"

namespace panelfall {

/// Plays a set's puzzles one after another, and leaves after the last.
class PuzzleScreen : public Screen {
public:
    /// The entry at `index` must hold a puzzle. `on_turn` hears of each that is turned to.
    PuzzleScreen(Context& context, SharedSet set, int index, std::function<void(int)> on_turn = {});
    ~PuzzleScreen() override;

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] int stage() const override;
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Puzzle; }
    void on_focus_lost() override { run_->hold(); }

    [[nodiscard]] const PuzzleRun& run() const { return *run_; }

private:
    void turn_to(int index);
    [[nodiscard]] bool pressed(Shortcut shortcut) const;
    void take_commands();
    void step();
    void finish();
    void go_on();
    [[nodiscard]] bool has_next() const { return set_->playable_from(index_ + 1) < set_->size(); }

    void draw_figures(Canvas& canvas) const;
    void draw_words(Canvas& canvas) const;
    void draw_hinted_swap(Canvas& canvas) const;
    void draw_ending(Canvas& canvas) const;

    SharedSet set_;
    int index_ = 0;
    std::function<void(int)> on_turn_;
    std::unique_ptr<PuzzleRun> run_;
    std::unique_ptr<Signals> signals_;
    EventLog events_;
    BoardView view_;
    HumanPlayer player_;
    Frame frames_over_ = 0;
};

/// Plays one puzzle, and keeps no progress.
void try_puzzle(Context& context, const Puzzle& puzzle, const Text& name);

}  // namespace panelfall
