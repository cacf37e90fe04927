#include "engine/play/game.hpp"

namespace panelfall {

Game::Game(const GameSetup& setup)
    : mode_(setup.mode),
      has_time_limit_(setup.time_limit > 0),
      player_count_(static_cast<int>(setup.players.size())),
      stage_rows_(setup.stage_rows) {
    assert(takes_players(mode_, setup.players.size()) && setup.time_limit <= max_time_limit);
    const StackOptions options{
        .seed = setup.seed,
        .rules = setup.rules,
        .countdown = setup.countdown,
        .shock_blocks = mode_ == Mode::Versus || mode_ == Mode::VersusSelf,
        .opening_neighbours_differ = setup.players.front().level.neighbours_differ ||
                                     setup.players.back().level.neighbours_differ,
        .cursor_starts_locked = setup.cursor_starts_locked};
    for (int player = 0; player < player_count_; ++player) {
        stacks_[player] = Stack(options, setup.players[player]);
    }
    if (has_time_limit_) {
        end_frame_ = stacks_[0].start_frame() + setup.time_limit * frames_per_second + 1;
    }
}

void Game::step(Inputs inputs, EventSink events) {
    step_player(0, inputs[0], events);
    if (player_count_ == 2) {
        const std::size_t first_event = events.size();
        step_player(1, inputs[1], events);
        events.assign_to_player(1, first_event);
    } else if (attacker_.outgoing().front_may_leave(frame() - 1)) {
        send_training_garbage();
    }
    const bool ends = stacks_[0].has_lost() || stacks_[1].has_lost() || frame() == end_frame_ ||
                      (mode_ == Mode::StageClear && is_stage_cleared());
    if (ends && !over_) {
        result_ = judge();
        over_ = true;
    }
}

void Game::step_player(int player, Input input, EventSink events) {
    Stack& stack = stacks_[player];
    if (has_arrival(player)) deliver(player, events);
    stack.step(input, events);
    if (stack.has_garbage_to_send()) send_garbage(player, events);
}

bool Game::has_arrival(int player) const {
    const Flights& flights = flights_[player];
    return !flights.empty() && flights.front().frames_left(stacks_[player].frame()) == 0;
}

void Game::deliver(int player, EventSink events) {
    while (has_arrival(player)) stacks_[player].receive(flights_[player].pop_front().piece, events);
}

void Game::send_garbage(int player, EventSink events) {
    while (stacks_[player].has_garbage_to_send()) {
        const Piece piece = stacks_[player].send(events);
        if (mode_ == Mode::Versus) launch(piece, 1 - player);
        if (mode_ == Mode::VersusSelf) launch(piece, player);
    }
}

void Game::send_training_garbage() {
    GarbageQueue& queue = attacker_.outgoing();
    while (queue.front_may_leave(frame() - 1)) launch(queue.pop(), 0);
}

void Game::launch(Piece piece, int target) {
    const Frame due = frame() - 1 + Flight::duration;
    if (!flights_[target].full())
        flights_[target].push_back({piece, static_cast<std::uint8_t>(due)});
}

bool Game::is_stage_cleared() const {
    return !stacks_[0].is_busy() && stacks_[0].grid().blocks().top_row() <= clear_line();
}

Result Game::judge() const {
    const Stack& one = stacks_[0];
    const Stack& two = stacks_[1];
    if (player_count_ == 1) {
        if (one.has_lost()) return Result::ToppedOut;
        if (mode_ == Mode::StageClear && is_stage_cleared()) return Result::Cleared;
        return has_time_limit_ ? Result::TimeUp : Result::Unfinished;
    }
    if (one.has_lost() && two.has_lost()) return Result::Draw;
    if (one.has_lost()) return Result::PlayerTwoWins;
    if (two.has_lost()) return Result::PlayerOneWins;
    if (!has_time_limit_) return Result::Unfinished;
    if (one.score() == two.score()) return Result::Draw;
    return one.score() > two.score() ? Result::PlayerOneWins : Result::PlayerTwoWins;
}

std::optional<Frame> Game::frames_left() const {
    if (!has_time_limit_) return std::nullopt;
    return end_frame_ - std::max(frame(), stacks_[0].start_frame());
}

}  // namespace panelfall
