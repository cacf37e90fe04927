#include "game/screens/play/statistics.hpp"

#include "engine/play/session.hpp"

namespace panelfall {
namespace {

/// Tells a stack's Combos apart by their counts, which is all that the signals say of them.
class ChainLog {
public:
    void extend(std::vector<Statistics::Chain>& chains, const ComboExtended& link) {
        const auto found = find_live(chains, link.cascades);
        if (found != live_.end()) {
            ++chains[*found].length;
            return;
        }
        live_.push_back(chains.size());
        chains.push_back({link.frame, link.cascades + 1});
    }
    void finish(const std::vector<Statistics::Chain>& chains, const ComboFinished& end) {
        if (const auto found = find_live(chains, end.cascades + 1); found != live_.end()) {
            live_.erase(found);
        }
    }

private:
    std::vector<std::size_t>::iterator find_live(const std::vector<Statistics::Chain>& chains,
                                                 int length) {
        return std::ranges::find_if(live_,
                                    [&](auto index) { return chains[index].length == length; });
    }

    std::vector<std::size_t> live_;
};

void add_to_sample(Statistics::Player& player, const Grid& grid) {
    const Cells standing = (grid.occupied() - grid.falling_slab_cells()) & Cells::visible();
    player.heights.back() += static_cast<float>(standing.top_row());
    if (const Cells garbage = standing & grid.slab_cells(); garbage.any()) {
        for (int row = 1; row <= visible_rows; ++row) {
            if (garbage.row_bits(row) != 0) ++player.garbage_rows.back();
        }
    }
}

}  // namespace

Statistics::Statistics(const Replay& replay)
    : frames(replay.play().frame()),
      frames_played(std::max(0, frames - (replay.setup.countdown ? countdown_frames : 0))),
      frames_per_sample(frames_played / most_samples + 1),
      players(replay.setup.players.size()) {
    Session session(replay.setup);
    const Game& game = session.game();
    std::array<ChainLog, max_players> logs;
    session.match_started.connect([&](const MatchStarted& match) {
        int& largest = players[match.player].largest_match;
        largest = std::max(largest, match.blocks.size());
    });
    session.combo_extended.connect([&](const ComboExtended& link) {
        logs[link.player].extend(players[link.player].chains, link);
    });
    session.combo_finished.connect([&](const ComboFinished& end) {
        logs[end.player].finish(players[end.player].chains, end);
    });
    session.any_event.connect([&](Frame /*frame*/, const Event& event) {
        if (event.type != Event::Type::GarbageArrived) return;
        players[event.player].garbage_received += event.piece.area();
    });

    while (game.frame() < frames - frames_played) session.step(replay.inputs_at(game.frame()));
    while (game.frame() < frames) {
        const Frame length = std::min(frames_per_sample, frames - game.frame());
        for (Player& player : players) {
            player.heights.push_back(0);
            player.garbage_rows.push_back(0);
        }
        for (Frame count = 0; count < length; ++count) {
            session.step(replay.inputs_at(game.frame()));
            for (int index = 0; index < game.player_count(); ++index) {
                add_to_sample(players[index], game.stack(index).grid());
            }
        }
        for (Player& player : players) {
            player.heights.back() /= static_cast<float>(length);
            player.garbage_rows.back() /= static_cast<float>(length);
        }
    }
    result = game.result();
    for (int index = 0; index < game.player_count(); ++index) {
        players[index].tally = game.stack(index).tally();
    }
}

}  // namespace panelfall
