#pragma once

#include "game/app/context.hpp"
#include "game/toolbox/timer.hpp"

namespace panelfall {

/// Waits a few seconds for a key or a pad's button, and binds it to one control.
class RebindScreen : public Screen {
public:
    RebindScreen(Context& context, Seat seat, Control control, Text control_name);

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override { return control_name_; }
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    void leave(Sound sound);

    Seat seat_;
    Control control_;
    Text control_name_;
    Timer patience_{Seconds(6)};
};

}  // namespace panelfall
