#pragma once

#include <filesystem>

#include "game/app/launch.hpp"
#include "game/screens/play/choice_screen.hpp"
#include "game/screens/play/play_plan.hpp"

namespace panelfall {

/// Starts training as the command line asks: against `file` or, if that is empty, the first
/// built-in pattern. Throws FileError.
void start_training(Context& context, const Launch& launch, const std::filesystem::path& file);

/// Chooses among the built-in patterns, the player's attack files and the players of replays.
class TrainingScreen : public ChoiceScreen {
public:
    struct Drill {
        Text name;
        AttackPlan plan;
    };

    explicit TrainingScreen(Context& context);

    static void add_button(Context& context, Menu& menu);

private:
    void read_own_files();
    void fill_menu();
    void pick_player(const Replay& replay);
    void draw_side(Canvas& canvas) const override;

    std::vector<Drill> drills_;
    int& chosen_;
};

}  // namespace panelfall
