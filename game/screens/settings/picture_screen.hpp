#pragma once

#include "game/widgets/menu_screen.hpp"

namespace panelfall {

/// The window and the look, with a row of blocks that shows the colours chosen.
class PictureScreen : public MenuScreen {
public:
    explicit PictureScreen(Context& context);

    void update() override;
    void draw(Canvas& canvas) const override;

private:
    void add_window_rows();
    void add_theme_row();

    int size_ = 0;
    int theme_ = 0;
};

}  // namespace panelfall
