// Plays a minute at random, and prints the four signals.

#include <iostream>

#include "engine/play/random_player.hpp"
#include "engine/play/session.hpp"

int main() {
    using namespace panelfall;
    Session session(GameSetup::of(Mode::Endless, /*seed=*/7));

    session.match_started.connect([](const MatchStarted& event) {
        std::cout << event.frame << ": " << event.blocks.size() << " blocks matched\n";
    });
    session.combo_extended.connect([](const ComboExtended& event) {
        std::cout << event.frame << ": chain x" << event.cascades + 1 << '\n';
    });
    session.match_completed.connect([](const MatchCompleted& event) {
        std::cout << event.frame << ": " << event.blocks.size() << " blocks cleared\n";
    });
    session.combo_finished.connect([](const ComboFinished& event) {
        std::cout << event.frame << ": chain finished at x" << event.cascades + 1 << '\n';
    });

    RandomPlayer player(/*seed=*/7);
    for (Frame frame = 0; frame < 60 * frames_per_second; ++frame) {
        session.step({player.next(session.game().stack())});
    }
}
