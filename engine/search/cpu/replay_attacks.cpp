#include "engine/search/cpu/replay_attacks.hpp"

#include <utility>

#include "engine/search/cpu/hand.hpp"

namespace panelfall {
namespace {

/// Brings the chain slabs that were open on the last frame up to this one, and closes the rest.
void follow_chains(const Combos& combos, Frame now, std::vector<Attack>& open,
                   std::vector<Attack>& closed) {
    std::vector<Attack> before = std::exchange(open, {});
    // Combos have no names, so a slab is known by its rows. Those that did not grow go first.
    for (const bool grew : {false, true}) {
        for (const Combo& combo : combos) {
            const OpenSlab slab = combo.chain_slab();
            if (slab.rows == 0 || (slab.earned == now) != grew) continue;
            const auto same = std::find_if(before.begin(), before.end(), [&](const Attack& chain) {
                return std::ssize(chain.chain_rows) == slab.rows - (grew ? 1 : 0) &&
                       (grew || chain.chain_rows.back() == slab.earned);
            });
            open.push_back(same == before.end() ? Attack{} : std::move(*same));
            if (same != before.end()) before.erase(same);
            if (grew) open.back().chain_rows.push_back(now);
        }
    }
    for (Attack& chain : before) {
        chain.time = now;
        closed.push_back(std::move(chain));
    }
}

}  // namespace

AttackPattern attacks_of(const Replay& replay, int player) {
    AttackPattern pattern;
    pattern.name = replay.names[player];
    pattern.queue_limit = false;
    std::vector<Attack> open;
    Game game(replay.setup);
    const Stack& stack = game.stack(player);
    while (!game.is_over() && game.frame() < replay.frames()) {
        const Frame now = game.frame();
        game.step(replay.setup, replay.inputs_at(now));
        follow_chains(stack.grid().combos(), now, open, pattern.attacks);
        for (const Piece piece : stack.outgoing().pieces()) {
            if (piece.earned() != now || piece.rank() == Piece::Rank::Chain) continue;
            pattern.attacks.push_back(
                {.time = now, .width = piece.width(), .metal = piece.is_metal()});
        }
    }
    follow_chains({}, game.frame(), open, pattern.attacks);
    if (!pattern.attacks.empty()) {
        pattern.delay_before_repeat = game.frame() - pattern.attacks.back().time;
    }
    return pattern;
}

Frame round_length(const AttackPattern& pattern) {
    Frame latest = 0;
    for (const Attack& attack : pattern.attacks) latest = std::max(latest, attack.time);
    return std::max(latest + pattern.delay_before_repeat, 1);
}

int cells_a_minute(const AttackPattern& pattern) {
    std::int64_t cells = 0;
    for (const Attack& attack : pattern.attacks) cells += cells_of(attack);
    return static_cast<int>(
        std::min<std::int64_t>(cells * frames_per_minute / round_length(pattern), INT32_MAX));
}

int cells_of(const Attack& attack) {
    const int chain_rows = static_cast<int>(attack.chain_rows.size());
    return chain_rows > 0 ? board_columns * chain_rows : attack.width * attack.height;
}

}  // namespace panelfall
