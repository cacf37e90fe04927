#include "engine/play/random_player.hpp"

#include <utility>

namespace panelfall {
namespace {

/// The left cells of the swaps that put a block in line with two of its colour.
Cells matching_swaps(const Grid& grid) {
    Cells swaps;
    for (Colour colour = 1; colour < colourless; ++colour) {
        const Cells own = grid.blocks_of(colour) & grid.resting();
        const Cells in_column =
            (own.up() & own.up(2)) | (own.up() & own.down()) | (own.down() & own.down().down());
        swaps |= own & (in_column | (own.left() & own.left().left())).left();
        swaps |= own.left() & (in_column | (own.right() & own.right().right()));
    }
    return swaps;
}

}  // namespace

Input RandomPlayer::next(const Stack& stack) {
    const bool by_keys = stack.input_method() == InputMethod::Keys;
    if (stack.is_counting_down() || pause_-- > 0) return {};
    pause_ = 0;
    if (!target_.is_somewhere()) {
        if (stack.grid().occupied().top_row() < 7 && random_.draw(3) == 1) {
            return by_keys ? Input{key::raise} : Input::pointer({}, true);
        }
        target_ = choose_swap(stack);
    }
    target_.row = std::min<int>(target_.row, stack.cursor().ceiling());
    return by_keys ? keys_toward_target(stack) : drag_across_target(stack);
}

Position RandomPlayer::choose_swap(const Stack& stack) {
    const Grid& grid = stack.grid();
    const Cells allowed = Cells::visible() & Cells::columns(1, board_columns - 1);
    Cells choices = matching_swaps(grid) & allowed;
    if (choices.empty() || random_.draw(8) == 1) {
        choices = (grid.blocks() | grid.blocks().left()) & allowed;
    }
    if (choices.empty()) return {Row{1}, Column{1}};
    for (int skipped = random_.draw(choices.size()); skipped > 1; --skipped) choices.take_lowest();
    return Position(choices.lowest());
}

Input RandomPlayer::keys_toward_target(const Stack& stack) {
    const Position at = stack.cursor().position();
    pause_ = random_.draw(4);
    if (at.row != target_.row) return {at.row < target_.row ? key::up : key::down};
    if (at.column != target_.column) return {at.column < target_.column ? key::right : key::left};
    target_ = {};
    return {key::swap};
}

Input RandomPlayer::drag_across_target(const Stack& stack) {
    if (stack.cursor().position() != target_) return Input::pointer(target_);
    pause_ = random_.draw(20);
    return Input::pointer(Position(std::exchange(target_, {}).cell().right()));
}

Replay random_replay(const GameSetup& setup, Frame frames) {
    Replay replay{setup};
    RandomPlayer one(setup.seed);
    RandomPlayer two(~setup.seed);
    for (Game game(setup); game.frame() < frames && !game.is_over();) {
        const Inputs inputs{one.next(game.stack(0)),
                            game.player_count() == 2 ? two.next(game.stack(1)) : Input{}};
        replay.append(inputs);
        game.step(setup, inputs);
    }
    return replay;
}

}  // namespace panelfall
