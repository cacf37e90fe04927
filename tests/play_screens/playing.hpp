#pragma once

#include "engine/formats/replay_file.hpp"
#include "engine/play/random_player.hpp"
#include "game/screens/play/modes.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/replays/replay_library.hpp"
#include "tests/game_support/test_app.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {

/// Newest first.
inline std::vector<Replay> saved_replays(TestApp& game) {
    std::vector<Replay> replays;
    for (const ListedReplay& listed : list_replays(replay_folder(game.context()))) {
        replays.push_back(load_replay(listed.file));
    }
    return replays;
}

inline void wait_for_results(TestApp& game) {
    for (int frame = 0; frame < 20'000 && game.title() != "Results"; ++frame) game.step();
    REQUIRE(game.title() == "Results");
}

/// Loses the game that is up by holding a raise key.
inline void raise_to_the_top(TestApp& game, Key raise = Key::Z) {
    game.hold(raise);
    wait_for_results(game);
    game.release(raise);
}

/// A game with several chains, garbage on both sides, and an end.
inline const Replay& lively_replay() {
    static const Replay replay = [] {
        for (std::uint64_t seed = 1;; ++seed) {
            Replay tried = random_replay(GameSetup::of(Mode::Versus, seed, Level::modern(3)));
            const Game end = tried.play();
            const auto is_lively = [&](int player) {
                const Tally& tally = end.stack(player).tally();
                return tally.max_chain >= 3 && tally.garbage_sent > 0;
            };
            if (end.frame() > 4000 && is_lively(0) && is_lively(1)) return tried;
        }
    }();
    return replay;
}

}  // namespace panelfall
