#pragma once

#include <variant>
#include <vector>

#include "game/app/user_input.hpp"
#include "game/view/canvas.hpp"
#include "game/view/theme.hpp"

namespace panelfall {

/// A name to show for a key or a pad's button.
[[nodiscard]] Text label_of(Key key);
[[nodiscard]] Text label_of(PadInput input);

/// One of a player's controls, as it is bound now. `Control::Up` stands for all four directions.
struct SeatControl {
    Seat seat;
    Control control;
};

/// All four arrows, or a pad's hat.
struct Directions {};

/// One entry of the bar at the foot of the window: `{Action::Back, {"Back", "Zurück"}}`. It shows
/// the key or the pad's button, whichever is in use. Clicking an Action or a Shortcut presses it.
struct Hint {
    std::variant<Action, Shortcut, SeatControl, Directions> input;
    Text label;
};

[[nodiscard]] Hint back_hint();

class HintBar {
public:
    void draw(Canvas& canvas, const Theme& theme, const UserInput& input, const Bindings& bindings,
              const std::vector<Hint>& hints);

    /// Presses what was clicked, going by where it was last drawn.
    void take_click(UserInput& input) const;

private:
    std::vector<std::pair<Rect, decltype(Hint::input)>> places_;
};

}  // namespace panelfall
