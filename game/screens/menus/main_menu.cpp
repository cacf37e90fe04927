#include "game/screens/menus/main_menu.hpp"

#include "game/screens/settings/settings_screen.hpp"

namespace panelfall {

void fill_main_menu(Context& context, Menu& menu) {
    menu.button({"Settings", "Einstellungen"}, [&context] { context.push<SettingsScreen>(); })
        .explained({"Controls, picture, sound and language.", "Steuerung, Bild, Ton und Sprache."});
    menu.button({"Quit", "Beenden"}, [&context] { context.quit(); })
        .explained({"See you soon.", "Bis bald."});
}

}  // namespace panelfall
