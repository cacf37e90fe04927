#include "engine/formats/board_text.hpp"
#include "engine/search/solver/rest_state.hpp"
#include "engine/search/solver/swap_bound.hpp"
#include "tests/solver/plain_play.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

Cell random_cell_of(Cells cells, SeededRandom& random) {
    for (int skipped = random.draw(cells.size()) - 1; skipped > 0; --skipped) cells.take_lowest();
    return cells.lowest();
}

int least_swaps_for(const std::string& board) {
    const PuzzleGame game({.board = board});
    return least_swaps(game, Layout(game.grid()));
}

}  // namespace

TEST_CASE("a swap at rest gives the same board by shortcut as by stepping") {
    SeededRandom random(1);
    int shortcuts = 0;
    int wins = 0;
    for (int round = 0; round < 3000; ++round) {
        const std::string board =
            random_board(random, 2 + random.draw(4), random.draw(7), random.draw(4));
        const auto start = round % 4 == 0 ? StartTiming::FirstSwap : StartTiming::Immediately;
        PuzzleGame stepped({.board = board, .start = start, .old_rules = round % 2 == 1});
        step_to_rest(stepped);
        std::vector<PuzzleGame> rooms(13, stepped);
        RestState state(rooms[0]);
        for (int depth = 1; depth < 13 && !stepped.is_over() && state.swaps().any(); ++depth) {
            const Cell left = random_cell_of(state.swaps(), random);
            const bool may_win = state.may_win_with(left);
            const bool allowed = swap_by_stepping(stepped, Position(left));
            state = state.after(left, rooms[depth]);
            if (!allowed || state.layout() != Layout(stepped.grid()) ||
                state.hash() != RestState(stepped).hash() ||
                state.game().result() != stepped.result() || (stepped.is_won() && !may_win)) {
                FAIL(board << " differs after swap " << depth << ":\n"
                           << board_text(stepped.grid()));
            }
            shortcuts += &state.game() != &rooms[depth] ? 1 : 0;
            wins += stepped.is_won() ? 1 : 0;
        }
    }
    CHECK(shortcuts > 10'000);
    CHECK(wins > 100);
}

TEST_CASE("the bound counts the steps sideways that blocks must take") {
    CHECK(least_swaps_for("11.1..") == 1);
    CHECK(least_swaps_for("1.1..1") == 3);
    CHECK(least_swaps_for("1..... 2..... 1..... 2..... 12....") == 1);
    CHECK(least_swaps_for("11.1.2") == no_number_of_swaps);
}

TEST_CASE("no win, however it is timed, takes fewer swaps than the bound at any moment of it") {
    SeededRandom random(2);
    int wins = 0;
    for (int round = 0; round < 6000; ++round) {
        const std::string board =
            random_board(random, 2 + random.draw(3), 1 + random.draw(3), random.draw(2));
        PuzzleGame game({.board = board});
        int least_in_all = 0;
        while (!game.is_over() && game.swaps() < 8 && game.frame() < 600) {
            Layout unmatched(game.grid());
            unmatched.remove(game.grid().matched());
            least_in_all =
                std::max(least_in_all, game.stack().tally().swaps + least_swaps(game, unmatched));
            game.place_cursor({Row{random.draw(3)}, Column{random.draw(4)}});
            game.step({key::swap});
            game.wait_until(game.frame() + random.draw(round % 2 == 0 ? 6 : 70));
        }
        game.settle();
        if (!game.is_won()) continue;
        ++wins;
        if (game.swaps() < least_in_all) FAIL(board << " was won in " << game.swaps());
    }
    CHECK(wins > 500);
}

}  // namespace panelfall
