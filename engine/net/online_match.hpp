#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "engine/net/checkpoints.hpp"
#include "engine/net/link.hpp"
#include "engine/net/rollback.hpp"

namespace panelfall {

/// The host is player 1.
enum class Side : std::uint8_t { Host, Guest };

/// One side of a series of online games: the lobby, each game, and the score across them.
class OnlineMatch {
public:
    using Milliseconds = std::chrono::milliseconds;
    using InputSource = std::function<Input(const Game& predicted)>;

    enum class Stage : std::uint8_t {
        Connecting,
        Lobby,  ///< Before the first game, and after each whose result both sides have confirmed.
        Playing,
        Failed,
    };

    static constexpr Milliseconds silence_limit{10'000};

    OnlineMatch(std::unique_ptr<Link> link, Side side, LobbyChoices choices);

    /// Call 60 times a second, with the time on any steady clock. `source` is asked once for each
    /// frame that is played. A side that runs ahead sits out a tick now and then, but only if
    /// `may_sit_out`: pass false when a key has just changed, so that it still answers at once.
    /// Returns the events to show and to sound, each only once.
    EventLog tick(Milliseconds now, const InputSource& source, bool may_sit_out = true);

    /// In the lobby, until this side is ready. A host's change makes the guest confirm anew.
    void choose(LobbyChoices choices);
    void set_ready();

    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] std::optional<NetFailure> failure() const { return failure_; }
    [[nodiscard]] int local_player() const { return side_ == Side::Host ? 0 : 1; }
    [[nodiscard]] const LobbyChoices& choices_of(int player) const {
        return player == local_player() ? choices_ : peer_.choices;
    }
    [[nodiscard]] bool is_ready() const { return ready_; }
    [[nodiscard]] bool is_peer_ready() const;
    [[nodiscard]] Milliseconds ping() const { return Milliseconds(ping_sixteenths_ / 16); }
    /// How long nothing new has come from the other side.
    [[nodiscard]] Milliseconds silence() const { return now_ - last_heard_; }
    [[nodiscard]] const std::array<int, max_players>& wins() const { return wins_; }

    /// How many games have started. What follows is about the last, so it needs one.
    [[nodiscard]] int round() const { return round_; }
    [[nodiscard]] const GameSetup& setup() const { return game_->setup; }
    /// The predicted game, and at the end the confirmed one.
    [[nodiscard]] const Game& game() const { return game_->rollback.predicted(); }
    /// The confirmed frames. After a whole game, both sides have the same.
    [[nodiscard]] Replay replay() const;
    /// Whether both sides' checksums agree on its end. The match may have failed since.
    [[nodiscard]] bool has_finished_game() const {
        return game_ && game_->checkpoints.agree_on_end();
    }
    /// Whether the other side, too, knows that the game is confirmed, so that this one may leave.
    [[nodiscard]] bool has_peer_finished() const { return peer_.finished; }
    /// After a mismatch: both states, as text to save.
    [[nodiscard]] std::string mismatch_report() const;

private:
    struct RunningGame {
        GameSetup setup;
        std::array<std::string, max_players> names;
        std::uint32_t date;
        Rollback rollback;
        Checkpoints checkpoints{};
        Frame acknowledged = 0;
        /// How far this side runs ahead of the other, smoothed, in sixteenths of a frame.
        int lead_sixteenths = 0;
        Frame last_sat_out = 0;
        std::optional<Milliseconds> mismatch_since{};
    };

    void hear(const Packet& packet);
    void hear_lobby(const Packet& packet);
    void hear_game(const Packet& packet);
    void start_game();
    void play(const InputSource& source, bool may_sit_out);
    bool sits_out();
    void judge_game();
    void fail(NetFailure failure);
    [[nodiscard]] Packet own_packet();

    std::unique_ptr<Link> link_;
    Side side_;
    Stage stage_ = Stage::Connecting;
    std::optional<NetFailure> failure_;
    LobbyChoices choices_;
    std::uint32_t revision_ = 0;
    bool ready_ = false;
    int round_ = 0;
    std::array<int, max_players> wins_{};
    std::unique_ptr<RunningGame> game_;

    /// The newest packet, and when it came.
    Packet peer_;
    Milliseconds peer_packet_at_{};
    std::uint32_t packets_sent_ = 0;
    std::optional<Milliseconds> started_at_;
    Milliseconds now_{};
    Milliseconds last_heard_{};
    int ping_sixteenths_ = 0;
};

}  // namespace panelfall
