#pragma once

#include "game/widgets/menu_screen.hpp"

namespace panelfall {

/// Each seat's keys and pad buttons, the repeat delay, and who gets the first pad.
class ControlsScreen : public MenuScreen {
public:
    explicit ControlsScreen(Context& context);

private:
    int first_pad_;
};

/// One seat's six controls.
class BindingsScreen : public MenuScreen {
public:
    BindingsScreen(Context& context, Seat seat);
};

}  // namespace panelfall
