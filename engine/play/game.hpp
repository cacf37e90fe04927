#pragma once

#include "engine/play/game_setup.hpp"

namespace panelfall {

enum class Result : std::uint8_t {
    Unfinished,
    PlayerOneWins,
    PlayerTwoWins,
    Draw,
    ToppedOut,
    TimeUp,
    Cleared,
};

/// One frame's input for each player. A solo game ignores the second.
using Inputs = std::array<Input, max_players>;

/// Garbage that has left a queue and is on its way.
struct Flight {
    static constexpr Frame duration = 60;

    Piece piece;
    /// The frame on which it arrives, modulo 256.
    std::uint8_t due = 0;

    [[nodiscard]] Frame frames_left(Frame now) const {
        return static_cast<std::uint8_t>(due - now);
    }
    bool operator==(const Flight&) const = default;
};

/// One or two stacks and a mode. A plain value, and `step` is its only way forward.
class Game {
public:
    /// As in a queue, a piece beyond these is discarded.
    using Flights = FixedVector<Flight, GarbageQueue::capacity>;

    explicit Game(const GameSetup& setup);

    /// Plays one frame, in which a training opponent earns nothing new. A game that is over keeps
    /// its result, but its stacks go on: a predicted end may not be the real one.
    void step(Inputs inputs, EventSink events = {});
    /// The same, with the attacks of the setup that this game was made from, if it has any.
    void step(const GameSetup& setup, Inputs inputs, EventSink events = {}) {
        if (setup.attacks) attacker_.step(*setup.attacks, frame(), stacks_[0].incoming().size());
        step(inputs, events);
    }

    /// The number of frames played, which is also the number of the next one.
    [[nodiscard]] Frame frame() const { return stacks_[0].frame(); }
    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] Result result() const { return result_; }
    /// A game that reaches `max_frames` is over too, and stays unfinished.
    [[nodiscard]] bool is_over() const { return over_; }
    [[nodiscard]] int player_count() const { return player_count_; }
    /// Players count from 0.
    [[nodiscard]] const Stack& stack(int player = 0) const { return stacks_[player]; }
    /// Earliest first.
    [[nodiscard]] const Flights& flights_to(int player) const { return flights_[player]; }
    /// What a training opponent has earned and not yet sent.
    [[nodiscard]] const GarbageQueue& training_queue() const { return attacker_.outgoing(); }
    /// The frames until the time limit, if there is one.
    [[nodiscard]] std::optional<Frame> frames_left() const;
    /// Stage clear: the line runs along the top of this row. Negative while it is still to come.
    [[nodiscard]] int clear_line() const { return stacks_[0].tally().rows_added - stage_rows_; }

    bool operator==(const Game&) const = default;

private:
    [[gnu::always_inline]] inline void step_player(int player, Input input, EventSink events);
    [[gnu::always_inline, nodiscard]] inline bool has_arrival(int player) const;
    [[gnu::noinline]] void deliver(int player, EventSink events);
    [[gnu::noinline]] void send_garbage(int player, EventSink events);
    [[gnu::noinline]] void send_training_garbage();
    void launch(Piece piece, int target);
    [[nodiscard]] bool is_stage_cleared() const;
    [[nodiscard]] Result judge() const;

    Mode mode_;
    Result result_ = Result::Unfinished;
    bool over_ = false;
    bool has_time_limit_;
    int player_count_;
    Frame end_frame_ = max_frames;
    int stage_rows_;
    std::array<Stack, max_players> stacks_;
    std::array<Flights, max_players> flights_;
    Attacker attacker_;
};

static_assert(std::is_trivially_copyable_v<Game>);

}  // namespace panelfall
