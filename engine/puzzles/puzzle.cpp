#include "engine/puzzles/puzzle.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/formats/board_text.hpp"
#include "engine/formats/errors.hpp"

namespace panelfall {
namespace {

constexpr std::array<std::string_view, 3> type_names{"moves", "chain", "clear"};
constexpr std::array<std::string_view, 4> timing_names{"immediately", "countdown", "firstInput",
                                                       "firstSwap"};

template <typename Enum, typename Names>
Enum parse_among(const Names& names, std::string_view name) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (boost::iequals(names[i], name)) return static_cast<Enum>(i);
    }
    throw FileError(
        fmt::format("expected one of {}, found {}", fmt::join(names, ", "), in_quotes(name)));
}

}  // namespace

std::string_view name_of(PuzzleType type) {
    return type_names[static_cast<int>(type)];
}

std::string_view name_of(StartTiming timing) {
    return timing_names[static_cast<int>(timing)];
}

PuzzleType parse_puzzle_type(std::string_view name) {
    return parse_among<PuzzleType>(type_names, name);
}

StartTiming parse_start_timing(std::string_view name) {
    return parse_among<StartTiming>(timing_names, name);
}

StartTiming usual_start(PuzzleType type, bool places_cursor) {
    if (type == PuzzleType::Moves) return StartTiming::Immediately;
    return places_cursor ? StartTiming::FirstInput : StartTiming::FirstSwap;
}

void check_puzzle(const Puzzle& puzzle) {
    const Grid grid = parse_board(puzzle.board);
    if (puzzle.type != PuzzleType::Clear) {
        if (grid.blocks() == grid.blocks_of(colourless)) {
            throw FileError("the board has no coloured block to clear");
        }
    } else if (grid.slabs().empty() && !puzzle.old_rules) {
        throw FileError("the board has no garbage to clear");
    }
}

std::string puzzle_id(const Puzzle& puzzle) {
    // FNV-1a, because stored progress needs the same hash on every platform.
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char character : fmt::format("{} {} {}", name_of(puzzle.type), puzzle.moves,
                                            board_text(parse_board(puzzle.board)))) {
        hash = (hash ^ static_cast<unsigned char>(character)) * 0x100000001B3;
    }
    return fmt::format("{:016x}", hash);
}

}  // namespace panelfall
