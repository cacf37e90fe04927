#pragma once

#include <optional>
#include <vector>

#include "engine/play/attack_plan.hpp"
#include "engine/rules/stack.hpp"

namespace panelfall {

enum class Mode : std::uint8_t { Endless, TimeAttack, Versus, VersusSelf, Training, StageClear };

inline constexpr int max_players = 2;
inline constexpr int time_attack_seconds = 120;
/// In seconds: the longest that ends within `max_frames`.
inline constexpr int max_time_limit = (max_frames - countdown_frames - 1) / frames_per_second;

constexpr bool takes_players(Mode mode, std::size_t count) {
    if (mode == Mode::Endless || mode == Mode::TimeAttack) return count == 1 || count == 2;
    return count == (mode == Mode::Versus ? 2 : 1);
}

/// All that a game depends on, but for its inputs.
struct GameSetup {
    Mode mode = Mode::Endless;
    RuleSet rules = RuleSet::Cascade;
    std::uint64_t seed = 0;
    bool countdown = true;
    std::vector<PlayerSetup> players{PlayerSetup()};
    /// In seconds, or 0 for none.
    int time_limit = 0;
    /// Stage clear: the stage's number, and how many rows rise before its line does.
    int stage = 0;
    int stage_rows = 0;
    /// Training: the opponent.
    std::optional<AttackPlan> attacks{};
    /// As in Panel Attack's engine 046, keys do not move the cursor before frame 33.
    bool cursor_starts_locked = false;

    /// A mode with its usual number of players and time limit.
    static GameSetup of(Mode mode, std::uint64_t seed, const Level& level = Level::modern(5),
                        RuleSet rules = RuleSet::Cascade) {
        return {.mode = mode,
                .rules = rules,
                .seed = seed,
                .players = std::vector<PlayerSetup>(mode == Mode::Versus ? 2 : 1, {level}),
                .time_limit = mode == Mode::TimeAttack ? time_attack_seconds : 0};
    }

    bool operator==(const GameSetup&) const = default;
};

}  // namespace panelfall
