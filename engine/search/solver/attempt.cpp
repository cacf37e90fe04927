#include "engine/search/solver/attempt.hpp"

namespace panelfall {
namespace {

/// A key is down for one frame and up for the next.
constexpr Frame frames_per_tap = 2;
constexpr Frame first_swap_frame = 2;

Frame ready_frame(const PuzzleGame& game) {
    // Keys that are held now are let go first.
    const Frame released = game.frame() + (game.stack().last_input() == Input{} ? 0 : 1);
    const bool swap_is_pending = game.stack().pending_swap().is_somewhere();
    return std::max({released, game.frame() + (swap_is_pending ? 1 : 0), first_swap_frame,
                     game.stack().start_frame()});
}

std::uint8_t key_towards(Position from, Position to) {
    if (from.row != to.row) return from.row < to.row ? key::up : key::down;
    if (from.column != to.column) return from.column < to.column ? key::right : key::left;
    return 0;
}

}  // namespace

Attempt::Attempt(const PuzzleGame& start) : game_(start), keys_free_from_(ready_frame(start)) {
    game_.wait_until(keys_free_from_);
}

Frame Attempt::earliest(Position at) const {
    const Position from = game_.stack().cursor().position();
    const int taps = std::abs(at.row - from.row) + std::abs(at.column - from.column);
    // The last tap and the swap share a frame.
    return std::max(game_.frame(), keys_free_from_ + frames_per_tap * std::max(taps - 1, 0));
}

void Attempt::wait_until(Frame frame) {
    // Raising does nothing in a puzzle, but it is an input.
    if (game_.waits_for() == StartTiming::FirstInput && frame > game_.frame()) {
        game_.step({key::raise});
    }
    game_.wait_until(frame);
}

void Attempt::settle() {
    if (game_.waits_for() == StartTiming::FirstInput) wait_until(game_.frame() + 1);
    game_.settle();
}

bool Attempt::make(Swap swap) {
    wait_until(swap.frame);
    const int swaps_before = game_.swaps();
    game_.place_cursor(swap.at);
    game_.step({key::swap});
    keys_free_from_ = swap.frame + frames_per_tap;
    return game_.swaps() > swaps_before;
}

std::vector<Input> keys_for(const PuzzleGame& start, std::span<const Swap> swaps) {
    PuzzleGame game = start;
    std::vector<Input> keys;
    const auto press = [&](std::uint8_t code) {
        keys.push_back({code});
        game.step({code});
    };
    const auto is_before = [&](Frame frame) { return !game.is_over() && game.frame() < frame; };
    const Frame ready = ready_frame(start);
    while (is_before(ready)) press(0);

    for (const Swap& swap : swaps) {
        while (is_before(swap.frame + 1)) {
            const Position cursor = game.stack().cursor().position();
            const Input last = game.stack().last_input();
            std::uint8_t code = key_towards(cursor, swap.at);
            if (last.holds(code | key::swap)) code = 0;
            if (game.frame() == swap.frame) code |= key::swap;
            // Where there is no way to go, a step aside and back is the first input.
            if (code == 0 && game.waits_for() == StartTiming::FirstInput) {
                code = cursor.column == 1 ? key::right : key::left;
            }
            press(code);
        }
    }
    return keys;
}

std::vector<Swap> swaps_of(const PuzzleGame& start, std::span<const Input> keys) {
    PuzzleGame game = start;
    std::vector<Swap> swaps;
    for (const Input input : keys) {
        const int swaps_before = game.swaps();
        game.step(input);
        if (game.swaps() > swaps_before) {
            swaps.push_back({game.frame() - 1, game.stack().pending_swap()});
        }
    }
    return swaps;
}

}  // namespace panelfall
