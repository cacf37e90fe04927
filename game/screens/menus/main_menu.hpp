#pragma once

#include "game/widgets/menu.hpp"

namespace panelfall {

/// The column of buttons on the title screen, which turns to a page for each group of modes.
class MainMenu {
public:
    explicit MainMenu(Context& context);

    /// Empty on the first page.
    [[nodiscard]] const Text& page() const { return page_; }
    [[nodiscard]] const Menu& rows() const { return menu_; }

    void update();
    void draw(Canvas& canvas) const;
    [[nodiscard]] std::vector<Hint> hints() const;

private:
    using FillPage = void (*)(Context&, Menu&);

    void show_first_page();
    MenuRow& add_page(const Text& label, FillPage fill);
    void turn_back();

    Context& context_;
    Menu menu_;
    Text page_;
    std::size_t page_row_ = 0;
    Timer turning_;
};

}  // namespace panelfall
