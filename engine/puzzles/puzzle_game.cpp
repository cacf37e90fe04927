#include "engine/puzzles/puzzle_game.hpp"

#include "engine/formats/board_text.hpp"

namespace panelfall {
namespace {

constexpr int old_puzzle_level = 5;
constexpr int puzzle_level = 10;
constexpr int queued_slabs = 12;
constexpr int queued_slab_width = 5;
/// A `chain` puzzle may come to rest after one smallest match.
constexpr int blocks_cleared_freely = 3;

Stack starting_stack(const Puzzle& puzzle) {
    const bool buried = puzzle.old_rules && puzzle.type == PuzzleType::Clear;
    Grid grid = parse_board(puzzle.board, RuleSet::Arcade);
    for (int row = board_height(grid) + 1; buried && row <= visible_rows; ++row) {
        Slab slab;
        slab.bottom = row;
        grid.place(slab);
    }
    Stack stack(grid, {Level::modern(puzzle.old_rules ? old_puzzle_level : puzzle_level)},
                Supply(puzzle.rising_rows, puzzle.garbage_rows),
                puzzle.start == StartTiming::Countdown);
    for (int i = 0; buried && i < queued_slabs; ++i) {
        stack.receive(Piece::plain(queued_slab_width, 0));
    }
    if (puzzle.cursor) stack.place_cursor(*puzzle.cursor);
    return stack;
}

}  // namespace

PuzzleGame::PuzzleGame(const Puzzle& puzzle)
    : type_(puzzle.type),
      waits_for_(puzzle.start),
      rises_on_first_swap_(puzzle.old_rules && type_ == PuzzleType::Clear),
      moves_(puzzle.moves),
      stop_(puzzle.stop),
      shake_(puzzle.shake),
      stack_(starting_stack(puzzle)) {
    if (type_ == PuzzleType::Clear && !rises_on_first_swap_) start_clock();
}

void PuzzleGame::start_clock() {
    stack_.set_stop_and_shake(stop_, shake_);
    stack_.start_rising();
    rises_on_first_swap_ = false;
}

void PuzzleGame::stop_the_clock() {
    stop_ = max_frames;
    stack_.set_stop_and_shake(stop_, stack_.shake());
}

void PuzzleGame::step(Input input, EventSink events) {
    if (is_over()) return;
    if (moves_left() == 0) input.code &= ~key::swap;
    if (waits_for_ != StartTiming::Immediately) return step_waiting(input, events);
    if (rises_on_first_swap_ && stack_.pending_swap().is_somewhere()) start_clock();
    stack_.step(input, events);
    result_ = judge();
}

void PuzzleGame::step_waiting(Input input, EventSink events) {
    bool starts = false;
    if (waits_for_ == StartTiming::Countdown) {
        // The countdown must not use up the puzzle's stop time.
        const Frame stop = stack_.stop();
        const Frame shake = stack_.shake();
        stack_.step(input, events);
        stack_.set_stop_and_shake(stop, shake);
        starts = !stack_.is_counting_down();
    } else {
        stack_.step_cursor(input, events);
        starts = waits_for_ == StartTiming::FirstSwap ? swaps() > 0 : input != Input{};
    }
    if (starts) waits_for_ = StartTiming::Immediately;
}

void PuzzleGame::wait_until(Frame frame) {
    while (!is_over() && stack_.frame() < frame) {
        step({});
        if (!is_over()) stack_.skip_quiet_frames(frame - stack_.frame());
    }
}

void PuzzleGame::settle() {
    while (!is_over() && !is_at_rest()) {
        step({});
        if (!is_over()) stack_.skip_quiet_frames(max_frames);
    }
}

void PuzzleGame::play(std::span<const Input> keys) {
    for (const Input input : keys) step(input);
    settle();
}

bool PuzzleGame::is_at_rest() const {
    if (waits_for_ != StartTiming::Immediately) return waits_for_ != StartTiming::Countdown;
    return stack_.is_at_rest() && grid().next_due() > frame() + 1;
}

Cells PuzzleGame::coloured_blocks() const {
    // Colourless is 9: the only colour with both its lowest and its highest bit set.
    const auto& bits = grid().colour_bits();
    return (bits[0] | bits[1] | bits[2] | bits[3]) - (bits[0] & bits[3]);
}

bool PuzzleGame::is_goal_reached() const {
    if (type_ != PuzzleType::Clear) return coloured_blocks().empty();
    // Garbage above the screen is out of reach, and does not count.
    const Cells matched = grid().matched_slab_cells();
    return matched.any() && !(grid().slab_cells() - matched).meets(Cells::visible());
}

PuzzleResult PuzzleGame::judge() const {
    if (is_goal_reached()) return PuzzleResult::Won;
    if (stack_.has_lost()) return PuzzleResult::ToppedOut;
    if (!stack_.is_at_rest()) return PuzzleResult::Playing;
    const Tally& tally = stack_.tally();
    if (type_ == PuzzleType::Chain &&
        (tally.combos_finished > 0 || tally.blocks_cleared > blocks_cleared_freely)) {
        return PuzzleResult::ChainBroken;
    }
    return moves_left() == 0 ? PuzzleResult::OutOfMoves : PuzzleResult::Playing;
}

}  // namespace panelfall
