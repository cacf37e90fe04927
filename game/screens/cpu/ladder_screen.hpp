#pragma once

#include "game/screens/play/choice_screen.hpp"
#include "game/screens/play/play_plan.hpp"

namespace panelfall {

/// The Progress figure that holds the strongest opponent beaten.
inline constexpr const char* ladder_climbed = "ladder";

/// Winning it is remembered, and leads on to the next opponent.
[[nodiscard]] PlayPlan ladder_plan(Context& context, int strength);

/// The ten opponents, each opened by beating the one before.
class LadderScreen : public ChoiceScreen {
public:
    explicit LadderScreen(Context& context);

    static void add_button(Context& context, Menu& menu);

    void update() override;
    void on_return() override;

private:
    [[nodiscard]] static Rect rung(int strength);
    [[nodiscard]] int highest_open() const;
    void fill_menu();
    void draw_side(Canvas& canvas) const override;

    int strength_ = 1;
    int offered_ = 1;
};

}  // namespace panelfall
