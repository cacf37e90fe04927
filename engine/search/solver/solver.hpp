#pragma once

#include <functional>

#include "engine/search/solver/attempt.hpp"

namespace panelfall {

enum class SolveStatus : std::uint8_t {
    Solved,
    /// It is proved that no swaps made at rest win, and no timed ones were found.
    NoneAtRest,
    /// The search was stopped, or had filled its memory, with nothing proved.
    OutOfTime,
};

/// "solved", "none-at-rest" or "out-of-time".
std::string_view name_of(SolveStatus status);

struct SolveProgress {
    /// The swaps tried so far. A budget of these gives the same answer on every machine.
    std::uint64_t positions = 0;
    /// A win at rest takes at least this many swaps.
    int least_swaps_at_rest = 0;
    bool none_at_rest = false;
};

struct SolveOptions {
    /// The answer does not depend on it.
    int threads = 1;
    /// Whether to try swaps during falls and clears too.
    bool timed_swaps = true;
    /// The most that the search takes.
    std::size_t memory_bytes = std::size_t{64} << 20;
    /// Asked every few milliseconds, on the caller's thread. Without it, the search runs to its
    /// end.
    std::function<bool(const SolveProgress&)> keep_going{};
};

struct Answer {
    SolveStatus status = SolveStatus::OutOfTime;
    std::vector<Swap> swaps{};
    /// The same as keys, from the game's present frame. They have been played back, and won.
    std::vector<Input> keys{};
    /// Whether all swaps are made at rest, and no fewer of those win.
    bool fewest_at_rest = false;
    /// Whether it is proved that no swaps win, however they are timed.
    bool impossible = false;
    std::uint64_t positions = 0;
};

/// Finds a win from any moment of a puzzle. With a move limit, it first finds the fewest swaps at
/// rest or proves that there are none, and only then tries timed ones. Without a limit, both
/// searches take turns and the first win counts.
Answer solve(const PuzzleGame& game, const SolveOptions& options = {});

/// A `keep_going` that stops after so many positions.
inline auto position_budget(std::uint64_t positions) {
    return [positions](const SolveProgress& progress) { return progress.positions < positions; };
}

}  // namespace panelfall
