#include "game/screens/menus/main_menu.hpp"

#include "game/extras/dance/dance_screen.hpp"
#include "game/extras/gallows/gallows_screen.hpp"
#include "game/screens/settings/settings_screen.hpp"

namespace panelfall {
namespace {

void open_extras(Context& context) {
    Menu& menu = context.push<MenuScreen>("Extras").menu();
    menu.button("Dance Combo", [&context] { context.push<DanceScreen>(context.fresh_seed()); })
        .explained({"Enter each row of arrows in time.", "Gib jede Pfeilreihe rechtzeitig ein."});
    menu.button({"Hangman", "Galgenraten"},
                [&context] { context.push<GallowsScreen>(context.fresh_seed()); })
        .explained({"Guess a German noun, letter by letter.",
                    "Errate ein Wort, Buchstabe für Buchstabe."});
}

}  // namespace

void fill_main_menu(Context& context, Menu& menu) {
    menu.button("Extras", [&context] { open_extras(context); })
        .explained({"Two small games for a break.", "Zwei kleine Spiele für zwischendurch."});
    menu.button({"Settings", "Einstellungen"}, [&context] { context.push<SettingsScreen>(); })
        .explained({"Controls, picture, sound and language.", "Steuerung, Bild, Ton und Sprache."});
    menu.button({"Quit", "Beenden"}, [&context] { context.quit(); })
        .explained({"See you soon.", "Bis bald."});
}

}  // namespace panelfall
