#include "engine/formats/trace.hpp"
#include "engine/play/random_player.hpp"
#include "engine/rules/invariants.hpp"
#include "engine/search/cpu/cpu_player.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

GameSetup setup_for(int seed) {
    const Mode mode = std::array{Mode::Versus, Mode::VersusSelf, Mode::Endless}[seed % 3];
    GameSetup setup =
        GameSetup::of(mode, seed, Level::modern(1 + seed % 11), static_cast<RuleSet>(seed % 2));
    for (PlayerSetup& player : setup.players)
        player.level.colours = static_cast<std::int16_t>(4 + seed / 2 % 4);
    return setup;
}

/// Plays games until `frames` are done, checks each frame, and returns a hash of their ends.
template <typename MakePlayer>
std::uint32_t soak(std::int64_t frames, MakePlayer make_player) {
    std::uint32_t hash = 0;
    for (int seed = 1; frames > 0; ++seed) {
        Game game(setup_for(seed));
        std::array players{make_player(seed, 0), make_player(seed, 1)};
        for (; !game.is_over() && game.frame() < 20'000 && frames > 0; --frames) {
            Inputs inputs{};
            for (int i = 0; i < game.player_count(); ++i) inputs[i] = players[i](game);
            game.step(inputs);
            for (int i = 0; i < game.player_count(); ++i) {
                const std::string_view broken = broken_invariant(game.stack(i));
                if (!broken.empty())
                    FAIL(broken << ", seed " << seed << ", frame " << game.frame() << '\n'
                                << state_text(game));
            }
        }
        hash = hash * 31 + checksum(game);
    }
    return hash;
}

auto random_player(int seed, int player) {
    return [random = RandomPlayer(2 * seed + player), player](const Game& game) mutable {
        return random.next(game.stack(player));
    };
}

auto cpu_player(int seed, int player) {
    return [cpu = CpuPlayer(1 + (seed + player) % max_strength), player](const Game& game) mutable {
        return cpu.next_input(game, player);
    };
}

}  // namespace

TEST_CASE("random play ends in the same states with every compiler and build type") {
    CHECK(soak(300'000, random_player) == 0x16751c50);
}

TEST_CASE("a hundred million frames of random and CPU play break no invariant", "[.][soak]") {
    CHECK(soak(100'000'000, random_player) != 0);
    CHECK(soak(1'000'000, cpu_player) != 0);
}

}  // namespace panelfall
