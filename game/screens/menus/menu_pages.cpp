#include "game/screens/menus/menu_pages.hpp"

#include "game/extras/dance/dance_screen.hpp"
#include "game/extras/gallows/gallows_screen.hpp"
#include "game/screens/cpu/ladder_screen.hpp"
#include "game/screens/cpu/training_screen.hpp"
#include "game/screens/cpu/versus_cpu_screen.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/online/online_menu.hpp"
#include "game/screens/play/setup_screen.hpp"
#include "game/screens/puzzles/puzzle_menu.hpp"
#include "game/screens/records/records_screen.hpp"
#include "game/screens/replays/browser_screen.hpp"

namespace panelfall {

void fill_solo_page(Context& context, Menu& menu) {
    for (const PlayMode mode : {PlayMode::Endless, PlayMode::TimeAttack, PlayMode::StageClear,
                                PlayMode::Daily, PlayMode::VersusSelf}) {
        add_mode_button(context, menu, mode);
    }
    TrainingScreen::add_button(context, menu);
}

void fill_versus_page(Context& context, Menu& menu) {
    VersusCpuScreen::add_button(context, menu);
    LadderScreen::add_button(context, menu);
    add_mode_button(context, menu, PlayMode::Versus);
    add_mode_button(context, menu, PlayMode::TimeAttackForTwo);
    menu.button("Online", [&context] { open_online(context); })
        .explained({"Play against someone over a LAN or the internet.",
                    "Spiel gegen jemanden im LAN oder über das Internet."});
}

void fill_puzzle_page(Context& context, Menu& menu) {
    add_puzzle_buttons(context, menu);
    menu.button("Editor", [&context] { context.push<EditorScreen>(); })
        .explained({"Paint a board, and see at once whether it can be solved.",
                    "Mal ein Feld und sieh sofort, ob es lösbar ist."});
}

void fill_archive_page(Context& context, Menu& menu) {
    menu.button({"Replays", "Aufnahmen"}, [&context] { context.push<BrowserScreen>(); })
        .explained({"Watch any game again, or take it over from any moment.",
                    "Sieh dir jedes Spiel noch einmal an, oder übernimm es mittendrin."});
    menu.button({"High scores", "Bestenlisten"}, [&context] { context.push<RecordsScreen>(); })
        .explained({"Your best games, each with its replay.",
                    "Deine besten Spiele, jedes mit seiner Aufnahme."});
}

void fill_extras_page(Context& context, Menu& menu) {
    menu.button("Dance Combo", [&context] { context.push<DanceScreen>(context.fresh_seed()); })
        .explained({"Enter each row of arrows in time.", "Gib jede Pfeilreihe rechtzeitig ein."});
    menu.button({"Hangman", "Galgenraten"},
                [&context] { context.push<GallowsScreen>(context.fresh_seed()); })
        .explained({"Guess a German noun, letter by letter.",
                    "Errate ein Wort, Buchstabe für Buchstabe."});
}

}  // namespace panelfall
