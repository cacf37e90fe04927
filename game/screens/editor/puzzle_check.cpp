#include "game/screens/editor/puzzle_check.hpp"

#include "engine/formats/board_text.hpp"
#include "engine/formats/errors.hpp"

namespace panelfall {
namespace {

constexpr std::uint64_t rest_check_positions = 5'000'000;
constexpr std::uint64_t timed_check_positions = 2'000'000;

/// Why the colours alone forbid a win, if they do.
std::optional<Text> stranded_colour(const Puzzle& puzzle) {
    if (puzzle.type == PuzzleType::Clear) return std::nullopt;
    const Grid grid = parse_board(puzzle.board);
    for (Colour colour = 1; colour < colourless; ++colour) {
        const int count = grid.blocks_of(colour).size();
        if (count == 1 || count == 2) {
            return Text{"A colour has fewer than three blocks.",
                        "Eine Farbe hat weniger als drei Blöcke."};
        }
    }
    return std::nullopt;
}

}  // namespace

PuzzleCheck::PuzzleCheck(Puzzle puzzle) : puzzle_(std::move(puzzle)) {
    try {
        check_puzzle(puzzle_);
        // Only the search at rest proves that its count is the fewest, so it goes first, alone.
        start_search(false);
    } catch (const FileError&) {
        is_playable_ = false;
    }
}

void PuzzleCheck::start_search(bool timed_swaps) {
    tries_timed_swaps_ = timed_swaps;
    const auto keep_going = [this, timed_swaps](const SolveProgress& progress) {
        least_swaps_ = std::max(least_swaps_.load(), progress.least_swaps_at_rest);
        return progress.positions < (timed_swaps ? timed_check_positions : rest_check_positions);
    };
    search_.emplace(PuzzleGame(puzzle_),
                    SolveOptions{.timed_swaps = timed_swaps, .keep_going = keep_going});
}

void PuzzleCheck::update() {
    const Answer* found = search_ ? search_->answer() : nullptr;
    if (found == nullptr) return;
    if (!tries_timed_swaps_ || found->status == SolveStatus::Solved) answer_ = *found;
    search_.reset();
    if (!tries_timed_swaps_ && answer_.status != SolveStatus::Solved && !answer_.impossible) {
        start_search(true);
    }
}

PuzzleCheck::Verdict PuzzleCheck::verdict() const {
    if (!is_playable_) {
        return {{"Nothing to clear", "Nichts zu räumen"},
                puzzle_.type == PuzzleType::Clear
                    ? Text{"This goal needs a slab.", "Dieses Ziel braucht eine Platte."}
                    : Text{"Paint some blocks.", "Male ein paar Blöcke."}};
    }
    const Text at_least =
        Text{"At rest it takes {} swaps or more.", "In Ruhe sind es mindestens {} Züge."}.with(
            std::max(least_swaps_.load(), 2));
    if (is_searching()) return {{"Searching…", "Suche …"}, least_swaps_ > 1 ? at_least : Text{}};
    if (answer_.status == SolveStatus::OutOfTime) {
        return {{"Too hard to tell", "Nicht zu entscheiden"}, least_swaps_ > 1 ? at_least : Text{}};
    }
    if (answer_.impossible) {
        return {{"Cannot be solved", "Nicht lösbar"},
                stranded_colour(puzzle_).value_or(Text{}),
                Mood::Bad};
    }
    if (answer_.status == SolveStatus::NoneAtRest) {
        return {{"No solution found", "Keine Lösung gefunden"},
                {"Swaps at rest cannot win. Timed ones might.",
                 "In Ruhe geht es nicht, mit Timing vielleicht."},
                Mood::Bad};
    }
    const std::size_t swaps = answer_.swaps.size();
    if (swaps == 0) {
        return {{"Solves itself", "Löst sich selbst"},
                {"It needs no swap at all.", "Es braucht keinen einzigen Zug."}};
    }
    return {swaps == 1 ? Text{"Solvable in 1 swap", "Lösbar in 1 Zug"}
                       : Text{"Solvable in {} swaps", "Lösbar in {} Zügen"}.with(swaps),
            answer_.fewest_at_rest
                ? Text{"No fewer will do at rest.", "In Ruhe geht es nicht kürzer."}
                : Text{"It may need timing, and fewer may do.",
                       "Vielleicht braucht es Timing, und vielleicht geht es kürzer."},
            Mood::Good};
}

Puzzle PuzzleCheck::puzzle(bool limited) const {
    Puzzle puzzle = puzzle_;
    puzzle.solution = answer_.keys;
    if (limited) puzzle.moves = static_cast<int>(answer_.swaps.size());
    return puzzle;
}

}  // namespace panelfall
