#pragma once

#include <filesystem>
#include <span>

#include "engine/puzzles/puzzle.hpp"

// Panel Attack's puzzle files. Versions 1 to 3 are read, and version 3 is written.

namespace panelfall {

class Json;

inline constexpr int max_puzzles_per_file = 20'000;

/// A puzzle, or why it was refused. Either way it keeps its number in the set.
struct PuzzleEntry {
    std::optional<Puzzle> puzzle;
    /// Such as `set "Warm-up", puzzle 3: row 2, column 1: this slab has no end`.
    std::string error{};
};

struct PuzzleSet {
    std::string name;
    std::vector<PuzzleEntry> entries{};
    std::string description{};
    /// The names of the sets that it lies in, outermost first.
    std::vector<std::string> parents{};
};

/// Whether a JSON document is meant as a puzzle file, be it well formed or not.
bool is_puzzle_file(const Json& json);

/// Every set that holds puzzles, in the file's order (version 1: by name). A fault in a puzzle
/// goes into its entry. Any other throws FileError.
std::vector<PuzzleSet> parse_puzzles(std::string_view text);
std::vector<PuzzleSet> load_puzzles(const std::filesystem::path& file);

/// A version 3 file with these sets side by side. Throws FileError for an entry that was refused
/// or follows the old rules, since version 3 could not hold it unchanged.
std::string puzzles_text(std::span<const PuzzleSet> sets);

}  // namespace panelfall
