#pragma once

#include <deque>

#include "engine/play/game.hpp"
#include "engine/search/cpu/planner.hpp"

namespace panelfall {

/// Plays one stack with the six keys. The same game always gets the same keys.
///
/// It fixes its keys at least a reaction time ahead, and while it presses them it plans what
/// comes next, on a copy of the stack that knows only what is on screen.
class CpuPlayer {
public:
    /// Strength 1 to 10.
    explicit CpuPlayer(int strength) : CpuPlayer(Skill::of(strength)) {}
    explicit CpuPlayer(const Skill& skill) : skill_(skill), hand_(skill.hand) {}
    // Its plans point into it.
    CpuPlayer(const CpuPlayer&) = delete;
    CpuPlayer(CpuPlayer&&) = default;
    CpuPlayer& operator=(const CpuPlayer&) = delete;
    CpuPlayer& operator=(CpuPlayer&&) = default;

    /// The keys for the game's next frame. Call it once before each step, from any frame on.
    /// `player` counts from 0, and plays with keys.
    Input next_input(const Game& game, int player = 0) {
        return next_input(game.stack(player), game.flights_to(player), player);
    }
    Input next_input(const Stack& stack, const Game::Flights& flights, int player);

private:
    void watch(const Stack& stack, const Game::Flights& flights);
    void break_off(Frame now);
    void begin_planning(const Stack& stack, const Game::Flights& flights, int player);
    [[nodiscard]] int effort(const Grid& grid) const;
    void commit();

    Skill skill_;
    Hand hand_;
    /// From the next frame on.
    std::deque<Input> keys_;
    /// The move that the keys end with, and the moves that are meant to follow.
    Move last_move_ = Move::wait(0);
    Plan plan_;
    Planner planner_;
    bool is_planning_ = false;
    int nodes_per_frame_ = 0;
    std::vector<Arrival> arrivals_;

    Cells revealed_;
    /// Whether something has shown that the planner does not know of.
    bool has_news_ = false;
};

}  // namespace panelfall
