#include "game/screens/menus/main_menu.hpp"

namespace panelfall {

void fill_main_menu(Context& context, Menu& menu) {
    menu.button({"Quit", "Beenden"}, [&context] { context.quit(); })
        .explained({"See you soon.", "Bis bald."});
}

}  // namespace panelfall
