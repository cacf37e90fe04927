#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/rules/input.hpp"
#include "engine/rules/supply.hpp"

namespace panelfall {

enum class PuzzleType : std::uint8_t {
    Moves,  ///< Clear every coloured block.
    Chain,  ///< The same, without letting the board come to rest in between.
    Clear,  ///< Match all the garbage on the screen before the stack tops out.
};

/// Until then only the cursor works.
enum class StartTiming : std::uint8_t { Immediately, Countdown, FirstInput, FirstSwap };

inline constexpr int max_puzzle_moves = 999;

/// A given board and a goal. PuzzleGame plays it.
struct Puzzle {
    PuzzleType type = PuzzleType::Moves;
    /// As `parse_board` reads it.
    std::string board{};
    /// 0 is no limit.
    int moves = 0;
    StartTiming start = StartTiming::Immediately;
    /// From a file before version 3. It plays at level 5 instead of 10, and a `clear` puzzle is
    /// buried in garbage and waits for the first swap to rise.
    bool old_rules = false;
    Frame stop = 0;
    Frame shake = 0;
    std::optional<Position> cursor{};
    GivenRows rising_rows{};
    GivenRows garbage_rows{};
    std::string help{};
    /// Keys from frame 0. Empty if none is recorded.
    std::vector<Input> solution{};

    bool operator==(const Puzzle&) const = default;
};

/// "moves", "chain" or "clear".
std::string_view name_of(PuzzleType type);
std::string_view name_of(StartTiming timing);
/// Both ignore case, and throw a FileError that lists the choices.
PuzzleType parse_puzzle_type(std::string_view name);
StartTiming parse_start_timing(std::string_view name);

/// What a version 3 file means when it names no timing.
StartTiming usual_start(PuzzleType type, bool places_cursor);

/// Throws FileError if the board cannot be read, or has nothing to clear.
void check_puzzle(const Puzzle& puzzle);

/// Sixteen hex digits that follow the board, type and move limit from file to file.
std::string puzzle_id(const Puzzle& puzzle);

}  // namespace panelfall
