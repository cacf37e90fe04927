#pragma once

#include "game/widgets/menu.hpp"

namespace panelfall {

/// The choices before a game, with a panel beside them.
class ChoiceScreen : public Screen {
public:
    void update() override;
    void draw(Canvas& canvas) const final;
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Menu; }

protected:
    static constexpr Rect side{624, 116, 276, 536};

    ChoiceScreen(Context& context, Text heading, Text description);

    [[nodiscard]] Menu& menu() { return menu_; }
    virtual void draw_side(Canvas& canvas) const = 0;

private:
    Text heading_;
    Text description_;
    Menu menu_;
};

}  // namespace panelfall
