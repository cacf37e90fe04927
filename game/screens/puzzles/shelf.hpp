#pragma once

#include <memory>

#include "engine/puzzles/puzzle_file.hpp"
#include "game/app/context.hpp"

// The puzzles that the game offers, and what the player has made of them.

namespace panelfall {

/// Stored in the player's progress, so the numbers never change.
enum class PuzzleMark : std::uint8_t { Unsolved = 0, SolvedWithHelp = 1, Solved = 2 };

struct ShelfSet {
    Text name;
    Text description;
    std::vector<PuzzleEntry> entries;
    /// For each entry, its name in the player's progress. Empty where none is kept.
    std::vector<std::string> progress_names;

    [[nodiscard]] int size() const { return static_cast<int>(entries.size()); }
    [[nodiscard]] PuzzleMark mark(const Progress& progress, int index) const;
    [[nodiscard]] int solved(const Progress& progress) const;
    /// The first that can be played from `index` on, or `size()`.
    [[nodiscard]] int playable_from(int index) const;
};

using SharedSet = std::shared_ptr<const ShelfSet>;

/// Easiest first.
[[nodiscard]] std::vector<SharedSet> built_in_sets();
/// Throws FileError.
[[nodiscard]] std::vector<SharedSet> sets_in_file(const std::filesystem::path& file);
[[nodiscard]] std::filesystem::path user_puzzle_folder(const Context& context);
/// From every file in and below that folder. The player is told of those that cannot be read.
[[nodiscard]] std::vector<SharedSet> user_sets(Context& context);

/// The same puzzle for every player on a date such as 20270131.
[[nodiscard]] SharedSet daily_set(int date);
[[nodiscard]] std::string daily_progress_name(int date);

}  // namespace panelfall
