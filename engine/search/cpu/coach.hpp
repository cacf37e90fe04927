#pragma once

#include <deque>

#include "engine/play/replay.hpp"

namespace panelfall {

/// A Combo that ended although a swap within reach would have extended it.
struct MissedLink {
    int player = 0;
    Frame ended_at = 0;
    /// The chain that it would have become. 2 is shown as "x2".
    int chain = 0;
    /// Nowhere if it would have gone on by itself, but for the player's own swaps.
    Position swap;
    /// The better inputs, from this frame on, and the frame on which they make the link.
    Frame from = 0;
    std::vector<Input> inputs;
    Frame links_at = 0;
};

/// Goes through a replay and finds its missed links. A swap is within reach if a person who needs
/// 12 frames to react, and 6 for each press, could have seen it and made it in time.
class Coach {
public:
    explicit Coach(Replay replay) : replay_(std::move(replay)), game_(replay_.setup) {}

    [[nodiscard]] const Replay& replay() const { return replay_; }

    /// Goes on for a few milliseconds, and adds what it finds. Returns whether more is to come.
    bool study(std::vector<MissedLink>& found);

private:
    /// A match, with the game as it was then.
    struct Clear {
        Game game;
        int player = 0;
        /// When it lets blocks fall, as far as is known.
        Frame ends_at = 0;
    };

    void note_clears();
    [[nodiscard]] std::vector<int> ended_combos(int player, int plain_before) const;
    [[nodiscard]] std::optional<MissedLink> examine(int player, int cascades) const;

    Replay replay_;
    Game game_;
    EventLog events_;
    std::deque<Clear> clears_;
};

std::vector<MissedLink> missed_links(const Replay& replay);

/// The game up to the missed link, then the better inputs, until what they set off has fallen.
Replay better_line(const Replay& replay, const MissedLink& miss);

}  // namespace panelfall
