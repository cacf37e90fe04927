#pragma once

#include "game/screens/play/choice_screen.hpp"
#include "game/screens/play/play_plan.hpp"

namespace panelfall {

/// A person against the CPU.
[[nodiscard]] PlayPlan versus_cpu_plan(Context& context, int strength, const Level& own_level,
                                       const Level& cpu_level);

class VersusCpuScreen : public ChoiceScreen {
public:
    explicit VersusCpuScreen(Context& context);

    static void add_button(Context& context, Menu& menu);

private:
    void draw_side(Canvas& canvas) const override;

    int& strength_;
};

}  // namespace panelfall
