#pragma once

#include <string>

#include "engine/play/game.hpp"

namespace panelfall {

/// How a game ended when it was saved.
struct RecordedOutcome {
    struct Player {
        int score = 0;
        int max_chain = 0;
        bool operator==(const Player&) const = default;
    };

    Frame frames = 0;
    Result result = Result::Unfinished;
    std::vector<Player> players;
    /// One after every `checksum_interval` frames, and one for the end.
    Frame checksum_interval = 0;
    std::vector<std::uint32_t> checksums;

    bool operator==(const RecordedOutcome&) const = default;
};

/// A game's setup and inputs, from which it plays again exactly.
struct Replay {
    GameSetup setup;
    std::array<std::vector<Input>, max_players> inputs{};
    /// May be empty.
    std::array<std::string, max_players> names{};
    /// When it was played, in seconds since 1970, or 0.
    std::int64_t played_at = 0;
    /// Only in a replay that was read from one of our own files.
    std::optional<RecordedOutcome> recorded{};

    /// The frames for which every player has an input. The game may end sooner.
    [[nodiscard]] Frame frames() const {
        const std::size_t last = setup.players.size() - 1;
        return static_cast<Frame>(std::min(inputs[0].size(), inputs[last].size()));
    }
    [[nodiscard]] Inputs inputs_at(Frame frame) const {
        return {inputs[0][frame], setup.players.size() > 1 ? inputs[1][frame] : Input{}};
    }
    void append(Inputs frame) {
        for (std::size_t i = 0; i < setup.players.size(); ++i) inputs[i].push_back(frame[i]);
    }
    /// Drops the inputs from `frame` on, so that play can go on from there.
    void truncate(Frame frame);

    /// Steps a state of this game until it has played `frame` frames, is over or is out of inputs.
    void play(Game& game, Frame frame = max_frames) const;
    /// The game at its end.
    [[nodiscard]] Game play() const;

    bool operator==(const Replay&) const = default;
};

}  // namespace panelfall
