#include "game/screens/settings/settings_screen.hpp"

#include "game/screens/settings/controls_screen.hpp"
#include "game/screens/settings/picture_screen.hpp"

namespace panelfall {

SettingsScreen::SettingsScreen(Context& context)
    : MenuScreen(context, {"Settings", "Einstellungen"}, 640),
      language_(static_cast<int>(context.language())) {
    Settings& settings = context.settings();
    menu()
        .button({"Controls", "Steuerung"}, [&context] { context.push<ControlsScreen>(); })
        .showing({"keys and pads", "Tasten und Pads"})
        .explained({"Each player's keys and pad buttons, and the repeat delay.",
                    "Tasten und Pad-Belegung je Spieler, und die Wiederholpause."});
    menu()
        .button({"Picture", "Bild"}, [&context] { context.push<PictureScreen>(); })
        .showing({"window and colours", "Fenster und Farben"})
        .explained({"Full screen, theme, colour-blind palette, flashing and shake.",
                    "Vollbild, Design, Farbsehschwäche, Blinken und Wackeln."});
    menu()
        .slider({"Effects", "Effekte"}, settings.effects_volume, 0, 100, 5)
        .explained({"How loud swaps, pops and landings are.",
                    "Wie laut Tauschen, Platzen und Landen sind."});
    menu()
        .slider({"Music", "Musik"}, settings.music_volume, 0, 100, 5)
        .explained({"The music quickens when your stack is in danger.",
                    "Die Musik wird schneller, wenn dein Stapel in Gefahr ist."});
    menu()
        .choice({"Language", "Sprache"}, {"English", "Deutsch"}, language_)
        .on_change([this, &settings] { settings.language = static_cast<Language>(language_); })
        .explained({"Hier lässt sich Deutsch wählen.", "English can be chosen here."});
    menu()
        .field({"Your name", "Dein Name"}, settings.name, Settings::longest_name)
        .explained({"Shown in records and replays, and to online opponents.",
                    "Steht in Bestenlisten und Aufnahmen; Online-Gegner sehen ihn."});
}

}  // namespace panelfall
