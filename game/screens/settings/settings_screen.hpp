#pragma once

#include "game/widgets/menu_screen.hpp"

namespace panelfall {

class SettingsScreen : public MenuScreen {
public:
    explicit SettingsScreen(Context& context);

private:
    int language_;
};

}  // namespace panelfall
