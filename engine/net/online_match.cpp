#include "engine/net/online_match.hpp"

#include <fmt/format.h>

namespace panelfall {
namespace {

using namespace std::chrono_literals;

constexpr auto time_to_answer = 5s;
/// After a mismatch, each side goes on sending its state for this long.
constexpr auto time_to_swap_states = 1s;
constexpr Frame frames_between_sitting_out = 10;

std::uint32_t wire_time(OnlineMatch::Milliseconds time) {
    return static_cast<std::uint32_t>(time.count());
}

}  // namespace

OnlineMatch::OnlineMatch(std::unique_ptr<Link> link, Side side, LobbyChoices choices)
    : link_(std::move(link)), side_(side) {
    choose(std::move(choices));
}

void OnlineMatch::choose(LobbyChoices choices) {
    choices.name = sendable_name(choices.name);
    // The guest starts a game from the choices in the host's packets, so they hold during it too.
    if (ready_ || stage_ == Stage::Playing || choices == choices_) return;
    choices_ = std::move(choices);
    if (side_ == Side::Host) ++revision_;
}

void OnlineMatch::set_ready() {
    if (stage_ == Stage::Lobby) ready_ = true;
}

bool OnlineMatch::is_peer_ready() const {
    return peer_.ready && peer_.round == round_ && peer_.revision == revision_;
}

EventLog OnlineMatch::tick(Milliseconds now, const InputSource& source, bool may_sit_out) {
    if (stage_ == Stage::Failed) return {};
    now_ = now;
    if (!started_at_) started_at_ = now;
    for (const Bytes& bytes : link_->receive()) {
        if (const std::optional<Packet> packet = decode_packet(bytes)) hear(*packet);
    }

    if (stage_ == Stage::Lobby && side_ == Side::Host && ready_ && is_peer_ready()) start_game();
    if (stage_ == Stage::Playing) {
        play(source, may_sit_out);
        judge_game();
    }
    EventLog news = game_ ? game_->rollback.take_news() : EventLog();
    if (stage_ == Stage::Failed) return news;

    link_->send(encode_packet(own_packet()));
    const bool swaps_states = game_ && game_->mismatch_since;
    if (const std::optional<NetFailure> failure = link_->failure(); failure && !swaps_states) {
        fail(*failure);
    } else if (stage_ == Stage::Connecting) {
        if (side_ == Side::Guest && now - *started_at_ >= time_to_answer)
            fail(NetFailure::NoAnswer);
    } else if (silence() >= silence_limit) {
        fail(NetFailure::PeerSilent);
    }
    return news;
}

void OnlineMatch::hear(const Packet& packet) {
    if (packet.number <= peer_.number) return;
    if (packet.has_echo) {
        // On a fast link, a clock that lags a little makes the difference negative.
        const int round_trip =
            std::clamp(static_cast<std::int32_t>(wire_time(now_) - packet.echo), 0, 9999);
        ping_sixteenths_ += peer_.has_echo ? round_trip - ping_sixteenths_ / 16
                                           : 16 * round_trip - ping_sixteenths_;
    }
    peer_ = packet;
    peer_packet_at_ = now_;
    if (stage_ == Stage::Connecting) stage_ = Stage::Lobby;
    if (stage_ == Stage::Lobby) hear_lobby(packet);
    if (stage_ == Stage::Playing && packet.round == round_) hear_game(packet);
}

void OnlineMatch::hear_lobby(const Packet& packet) {
    last_heard_ = now_;
    if (side_ == Side::Host) return;
    if (packet.revision != revision_) ready_ = false;
    revision_ = packet.revision;
    if (ready_ && packet.round == round_ + 1) start_game();
}

void OnlineMatch::start_game() {
    const LobbyChoices& host = choices_of(0);
    const LobbyChoices& guest = choices_of(1);
    const std::uint64_t seed =
        ++round_ == 1 ? host.seed : SeededRandom(host.seed + round_).draw(9'999'999);
    GameSetup setup = GameSetup::of(Mode::Versus, seed, Level(), host.rules);
    for (int player = 0; player < max_players; ++player) {
        const LobbyChoices& choices = choices_of(player);
        setup.players[player] = {Level::modern(choices.level), InputMethod::Keys,
                                 choices.repeat_delay};
    }
    game_ = std::make_unique<RunningGame>(RunningGame{
        setup,
        {host.name, guest.name},
        host.date,
        Rollback(setup, local_player(), std::min(host.frame_limit, guest.frame_limit))});
    game_->checkpoints.note(game_->rollback.confirmed(), game_->rollback.has_ended());
    stage_ = Stage::Playing;
    ready_ = false;
}

void OnlineMatch::hear_game(const Packet& packet) {
    Rollback& rollback = game_->rollback;
    const Frame known = rollback.remote_frames();
    rollback.add_remote_inputs(packet.first_input, packet.inputs);
    // A side that talks but does not play is as good as silent.
    if (rollback.remote_frames() > known) last_heard_ = now_;
    game_->acknowledged = std::min(packet.inputs_received, rollback.local_frames());

    // Each side sees the other behind by the same delay, so half the difference is the true lead.
    const int own_lead = rollback.local_frames() - packet.frames_played;
    const int their_lead = packet.frames_played - packet.inputs_received;
    game_->lead_sixteenths += (8 * (own_lead - their_lead) - game_->lead_sixteenths) / 8;

    if (packet.state.empty()) {
        game_->checkpoints.hear(packet.checkpoint);
    } else {
        game_->checkpoints.declare_mismatch(packet.checkpoint.frame);
    }
}

void OnlineMatch::play(const InputSource& source, bool may_sit_out) {
    Rollback& rollback = game_->rollback;
    if (game_->checkpoints.mismatch()) return;
    if (rollback.can_take_local_input() && !(may_sit_out && sits_out())) {
        rollback.add_local_input(source(rollback.predicted()));
    }
    while (rollback.confirm_frame())
        game_->checkpoints.note(rollback.confirmed(), rollback.has_ended());
    rollback.predict();
}

bool OnlineMatch::sits_out() {
    const Frame now = game_->rollback.local_frames();
    if (game_->lead_sixteenths < 2 * 16 || now < game_->last_sat_out + frames_between_sitting_out)
        return false;
    game_->last_sat_out = now;
    game_->lead_sixteenths -= 16;
    return true;
}

void OnlineMatch::judge_game() {
    if (game_->checkpoints.mismatch()) {
        if (!game_->mismatch_since) game_->mismatch_since = last_heard_ = now_;
        if (now_ - *game_->mismatch_since >= time_to_swap_states) fail(NetFailure::Mismatch);
    } else if (game_->checkpoints.agree_on_end()) {
        const Result result = game_->rollback.confirmed().result();
        if (result == Result::PlayerOneWins) ++wins_[0];
        if (result == Result::PlayerTwoWins) ++wins_[1];
        stage_ = Stage::Lobby;
        last_heard_ = now_;
    }
}

void OnlineMatch::fail(NetFailure failure) {
    stage_ = Stage::Failed;
    failure_ = failure;
    link_.reset();
}

Packet OnlineMatch::own_packet() {
    Packet packet;
    packet.sent_at = wire_time(now_);
    packet.has_echo = stage_ != Stage::Connecting;
    packet.echo = peer_.sent_at + wire_time(now_ - peer_packet_at_);
    packet.number = ++packets_sent_;
    packet.choices = choices_;
    packet.revision = revision_;
    packet.ready = ready_;
    packet.round = round_;
    if (!game_) return packet;

    const Rollback& rollback = game_->rollback;
    packet.finished = stage_ == Stage::Lobby;
    packet.frames_played = rollback.local_frames();
    packet.inputs_received = std::min(rollback.remote_frames(), max_frames);
    packet.first_input = game_->acknowledged;
    const std::span<const Input> unsent = rollback.local_inputs().subspan(game_->acknowledged);
    packet.inputs.assign(unsent.begin(),
                         unsent.begin() + std::min(unsent.size(), max_inputs_per_packet));
    packet.checkpoint = game_->checkpoints.own();
    if (game_->checkpoints.mismatch()) packet.state = game_->checkpoints.own_state();
    return packet;
}

Replay OnlineMatch::replay() const {
    Replay replay = game_->rollback.replay();
    replay.names = game_->names;
    replay.played_at = game_->date;
    return replay;
}

std::string OnlineMatch::mismatch_report() const {
    return fmt::format("Here, after {} frames:\n{}\nAt the other side, after {} frames:\n{}",
                       game_->checkpoints.own().frame, game_->checkpoints.own_state(),
                       peer_.checkpoint.frame,
                       peer_.state.empty() ? "(it did not send its state)\n" : peer_.state);
}

}  // namespace panelfall
