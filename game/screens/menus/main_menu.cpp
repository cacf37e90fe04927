#include "game/screens/menus/main_menu.hpp"

#include "game/extras/dance/dance_screen.hpp"
#include "game/extras/gallows/gallows_screen.hpp"
#include "game/screens/play/setup_screen.hpp"
#include "game/screens/records/records_screen.hpp"
#include "game/screens/replays/browser_screen.hpp"
#include "game/screens/settings/settings_screen.hpp"

namespace panelfall {
namespace {

using FillMenu = void (*)(Context&, Menu&);

MenuRow& add_submenu(Context& context, Menu& menu, const Text& label, FillMenu fill) {
    return menu.button(label, [&context, label, fill] {
        fill(context, context.push<MenuScreen>(label, 520).menu());
    });
}

void fill_solo_menu(Context& context, Menu& menu) {
    for (const PlayMode mode : {PlayMode::Endless, PlayMode::TimeAttack, PlayMode::StageClear,
                                PlayMode::Daily, PlayMode::VersusSelf}) {
        add_mode_button(context, menu, mode);
    }
}

void fill_versus_menu(Context& context, Menu& menu) {
    add_mode_button(context, menu, PlayMode::Versus);
    add_mode_button(context, menu, PlayMode::TimeAttackForTwo);
}

void fill_archive_menu(Context& context, Menu& menu) {
    menu.button({"Replays", "Aufnahmen"}, [&context] { context.push<BrowserScreen>(); })
        .explained({"Watch any game again, or take it over from any moment.",
                    "Sieh dir jedes Spiel noch einmal an, oder übernimm es mittendrin."});
    menu.button({"High scores", "Bestenlisten"}, [&context] { context.push<RecordsScreen>(); })
        .explained({"Your best games, each with its replay.",
                    "Deine besten Spiele, jedes mit seiner Aufnahme."});
}

void fill_extras_menu(Context& context, Menu& menu) {
    menu.button("Dance Combo", [&context] { context.push<DanceScreen>(context.fresh_seed()); })
        .explained({"Enter each row of arrows in time.", "Gib jede Pfeilreihe rechtzeitig ein."});
    menu.button({"Hangman", "Galgenraten"},
                [&context] { context.push<GallowsScreen>(context.fresh_seed()); })
        .explained({"Guess a German noun, letter by letter.",
                    "Errate ein Wort, Buchstabe für Buchstabe."});
}

}  // namespace

void fill_main_menu(Context& context, Menu& menu) {
    add_submenu(context, menu, {"One player", "Einzelspiel"}, fill_solo_menu)
        .explained({"Endless, time attack, stage clear and the daily game.",
                    "Endlos, auf Zeit, Etappen und das Spiel des Tages."});
    add_submenu(context, menu, {"Versus", "Duell"}, fill_versus_menu)
        .explained({"Against the CPU, a friend beside you, or online.",
                    "Gegen die CPU, zu zweit an einem Rechner oder online."});
    add_submenu(context, menu, {"Your games", "Deine Spiele"}, fill_archive_menu)
        .explained({"Replays and high scores.", "Aufnahmen und Bestenlisten."});
    add_submenu(context, menu, "Extras", fill_extras_menu)
        .explained({"Two small games for a break.", "Zwei kleine Spiele für zwischendurch."});
    menu.button({"Settings", "Einstellungen"}, [&context] { context.push<SettingsScreen>(); })
        .explained({"Controls, picture, sound and language.", "Steuerung, Bild, Ton und Sprache."});
    menu.button({"Quit", "Beenden"}, [&context] { context.quit(); })
        .explained({"See you soon.", "Bis bald."});
}

}  // namespace panelfall
