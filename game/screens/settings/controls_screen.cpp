#include "game/screens/settings/controls_screen.hpp"

#include "game/screens/settings/rebind_screen.hpp"
#include "game/widgets/dialog.hpp"

namespace panelfall {
namespace {

Text seat_label(Seat seat) {
    if (seat == Seat::Solo) return {"Playing alone", "Allein spielen"};
    return Text{"Player {}", "Spieler {}"}.with(seat == Seat::One ? 1 : 2);
}

Text control_label(Control control) {
    static const std::array<Text, all_controls.size()> labels{
        Text{"Up", "Hoch"},      Text{"Down", "Runter"},   Text{"Left", "Links"},
        Text{"Right", "Rechts"}, Text{"Swap", "Tauschen"}, Text{"Raise", "Anheben"}};
    return labels[static_cast<std::size_t>(control)];
}

template <typename Inputs>
Text list_labels(const Inputs& inputs) {
    Text list;
    for (const auto input : inputs) {
        list = list.empty() ? label_of(input) : Text("{}, {}").with(list, label_of(input));
    }
    return list;
}

}  // namespace

ControlsScreen::ControlsScreen(Context& context)
    : MenuScreen(context, {"Controls", "Steuerung"}, 640),
      first_pad_(context.settings().first_pad_is_player_two ? 1 : 0) {
    Settings& settings = context.settings();
    for (const Seat seat : all_seats) {
        menu()
            .button(seat_label(seat), [&context, seat] { context.push<BindingsScreen>(seat); })
            .shown_by([&settings, seat] {
                std::vector<Key> keys;
                keys.reserve(all_controls.size());
                for (const Control control : {Control::Up, Control::Left, Control::Down,
                                              Control::Right, Control::Swap, Control::Raise}) {
                    keys.push_back(settings.bindings.of(seat, control).keys.front());
                }
                return list_labels(keys);
            })
            .explained(seat == Seat::Solo
                           ? Text{"Whenever one person plays, also online and against the CPU.",
                                  "Immer wenn eine Person spielt, auch online und gegen die CPU."}
                           : Text{"When two people share this machine.",
                                  "Wenn zwei Personen an diesem Rechner spielen."});
    }
    menu()
        .choice({"First pad", "Erstes Pad"}, {seat_label(Seat::One), seat_label(Seat::Two)},
                first_pad_)
        .on_change([this, &settings] { settings.first_pad_is_player_two = first_pad_ == 1; })
        .explained_by([&context] {
            return Text{"The second pad is the other player's. Pads connected: {}.",
                        "Das zweite Pad gehört dem anderen Spieler. Angeschlossen: {}."}
                .with(context.input().pads_connected());
        });
    menu()
        .slider({"Repeat delay", "Wiederholpause"}, settings.repeat_delay,
                Settings::least_repeat_delay, Settings::most_repeat_delay)
        .explained({"Frames for which a direction is held before the cursor runs on.",
                    "So viele Frames hältst du eine Richtung, bis der Cursor weiterläuft."});
    menu()
        .button({"Restore the defaults", "Vorgaben wiederherstellen"},
                [&context, &settings] {
                    context
                        .push<Dialog>(Text{"Restore the defaults?", "Vorgaben wiederherstellen?"},
                                      Text{"All players' keys and pad buttons are reset.",
                                           "Die Belegung aller Spieler wird zurückgesetzt."})
                        .answer({"Keep mine", "Meine behalten"})
                        .answer({"Restore", "Wiederherstellen"},
                                [&settings] { settings.bindings = {}; });
                })
        .explained({"For all players.", "Für alle Spieler."});
}

BindingsScreen::BindingsScreen(Context& context, Seat seat)
    : MenuScreen(context, seat_label(seat), 720) {
    for (const Control control : all_controls) {
        const Binding& binding = context.settings().bindings.of(seat, control);
        menu()
            .button(control_label(control),
                    [&context, seat, control] {
                        context.push<RebindScreen>(seat, control, control_label(control));
                    })
            .shown_by([&binding] { return list_labels(binding.keys); })
            .explained_by([&binding] {
                return Text{"On a pad: {}", "Am Pad: {}"}.with(list_labels(binding.pad));
            });
    }
}

}  // namespace panelfall
