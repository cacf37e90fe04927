#pragma once

#include "game/widgets/menu.hpp"

namespace panelfall {

/// A heading, a menu on a panel, and the selected row's help. Back leaves it. Derive from it, or
/// fill one in place: `Menu& menu = context.push<MenuScreen>(Text{"Extras"}).menu();`
class MenuScreen : public Screen {
public:
    MenuScreen(Context& context, Text heading, float width = 600);

    [[nodiscard]] Menu& menu() { return menu_; }
    [[nodiscard]] const Menu& menu() const { return menu_; }

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override { return heading_; }
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Menu; }

private:
    Text heading_;
    Menu menu_;
};

/// Pops the screen, with its sound, on Back or a right click. Returns whether it did.
bool leave_on_back(Context& context);

}  // namespace panelfall
