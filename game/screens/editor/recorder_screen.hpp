#pragma once

#include <memory>

#include "engine/formats/scenario.hpp"
#include "game/screens/play/human_player.hpp"
#include "game/widgets/button.hpp"

namespace panelfall {

/// Free play on a board, which is saved as a scenario with the swaps made and all that came of
/// them.
class RecorderScreen : public Screen {
public:
    RecorderScreen(Context& context, std::string board);
    ~RecorderScreen() override;

    [[nodiscard]] const Stack& stack() const { return stack_; }

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override {
        return {"Record a scenario", "Szenario aufnehmen"};
    }
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] int stage() const override { return 6; }

private:
    [[nodiscard]] Button rules_button() const;
    void restart();
    void play_frame();
    void save();

    Scenario scenario_;
    Stack stack_;
    std::vector<std::string> event_lines_;
    std::unique_ptr<Signals> signals_;
    BoardView view_{{60, 62}};
    HumanPlayer player_;
};

}  // namespace panelfall
