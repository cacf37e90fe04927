#include "game/screens/online/lobby_view.hpp"

#include "game/view/board/game_words.hpp"
#include "game/view/board/hud.hpp"
#include "game/view/look.hpp"

namespace panelfall {
namespace {

void draw_lobby_card(Canvas& canvas, const Theme& theme, const OnlineMatch& match, int player) {
    const Rect card{player == 0 ? 60.F : 600.F, 116, 300, 220};
    const float middle = card.centre().x;
    const LobbyChoices& choices = match.choices_of(player);
    const bool is_local = player == match.local_player();
    const auto line = [&](const Text& words, float y, float size, Color color) {
        canvas.text(
            words, {middle, card.y + y},
            {.size = size, .color = color, .align = Align::Centre, .max_width = card.width - 30});
    };
    draw_panel(canvas, theme, card);
    line(is_local ? Text{"YOU", "DU"} : Text{"OPPONENT", "GEGNER"}, 26, 16, theme.dim_text);
    line(player_label(choices.name, player), 62, 34, player_color(theme, player));
    line(Text{"Level {}", "Stufe {}"}.with(choices.level), 104, 24, theme.text);
    if (match.round() > 0) {
        const Tally& tally = match.game().stack(player).tally();
        line(Text{"{} points · best chain {}", "{} Punkte · beste Kette {}"}.with(
                 figure_label(tally.score), chain_label(tally.max_chain)),
             138, 18, theme.dim_text);
    }
    const bool is_ready = is_local ? match.is_ready() : match.is_peer_ready();
    canvas.rounded_rect({middle - 90, card.y + 163, 180, 38}, 19,
                        is_ready ? theme.good : theme.panel_edge);
    line(is_ready ? Text{"Ready", "Bereit"} : Text{"Choosing…", "Wählt noch…"}, 182, 20,
         is_ready ? theme.on_accent : theme.dim_text);
}

}  // namespace

void draw_lobby(Canvas& canvas, const Theme& theme, const OnlineMatch& match) {
    for (int player = 0; player < max_players; ++player)
        draw_lobby_card(canvas, theme, match, player);
    const float middle = layout_area.centre().x;
    TextStyle style{
        .size = 72, .color = theme.text, .align = Align::Centre, .outline = 3, .max_width = 210};
    canvas.text(fmt::format("{} : {}", match.wins()[0], match.wins()[1]), {middle, 196}, style);
    style.size = 21;
    style.outline = 0;
    canvas.text(Text{"Rules: {}", "Regeln: {}"}.with(label_of(match.choices_of(0).rules)),
                {middle, 264}, style);
}

Text label_of(NetFailure failure) {
    switch (failure) {
        case NetFailure::PortInUse:
            return {"Another program is using this port. Close it, or choose another port.",
                    "Ein anderes Programm benutzt diesen Port. Beende es oder wähle einen anderen "
                    "Port."};
        case NetFailure::CannotListen:
            return {"This port cannot be opened. Choose one above 1023.",
                    "Dieser Port lässt sich nicht öffnen. Wähle einen über 1023."};
        case NetFailure::BadAddress:
            return {"That is no address. One looks like 192.168.1.20:49570.",
                    "Das ist keine Adresse. Eine sieht so aus: 192.168.1.20:49570."};
        case NetFailure::UnknownHost:
            return {"No computer has this name.", "Kein Rechner hat diesen Namen."};
        case NetFailure::NoAnswer:
            return {
                "No game answers at this address. Check the address, and that the host is waiting.",
                "Unter dieser Adresse antwortet kein Spiel. Prüfe die Adresse und ob der Gastgeber "
                "wartet."};
        case NetFailure::OtherVersion:
            return {"The host has another version of Panelfall.",
                    "Der Gastgeber hat eine andere Version von Panelfall."};
        case NetFailure::HostIsTaken:
            return {"The host already has an opponent.", "Der Gastgeber hat schon einen Gegner."};
        case NetFailure::PeerLeft: return {"Your opponent has left.", "Dein Gegner ist gegangen."};
        case NetFailure::PeerSilent:
            return {"Your opponent has been silent for 10 seconds.",
                    "Dein Gegner schweigt seit 10 Sekunden."};
        case NetFailure::Mismatch:
            return {
                "The two games no longer agree, which is a fault in Panelfall.",
                "Die beiden Spiele stimmen nicht mehr überein. Das ist ein Fehler in Panelfall."};
    }
    return {};
}

}  // namespace panelfall
