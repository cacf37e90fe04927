#include "game/screens/puzzles/puzzle_words.hpp"

namespace panelfall {
namespace {

Text moves_label(int moves) {
    return moves == 1 ? Text{"1 move", "1 Zug"} : Text{"{} moves", "{} Züge"}.with(moves);
}

Remark advice_of(const PuzzleRun& run) {
    const Text label{"HINT", "TIPP"};
    const Text way_out =
        run.can_undo() ? Text{" Undo, or retry.", " Nimm einen Zug zurück oder beginne von vorn."}
                       : Text();
    const auto bad_news = [&](const Text& words) {
        return Remark{label, Text("{}{}").with(words, way_out), true};
    };
    switch (run.advice()) {
        case PuzzleRun::Advice::None: return {};
        case PuzzleRun::Advice::Thinking: return {label, {"Thinking…", "Ich denke nach …"}};
        case PuzzleRun::Advice::Swap:
            return {label,
                    Text{"Swap the marked pair: {} to go.", "Tausche das markierte Paar: noch {}."}
                        .with(moves_label(run.hinted_length()))};
        case PuzzleRun::Advice::TimedSwap:
            return {label,
                    {"Swap the marked pair. This way needs swaps while blocks move: “Show me” has "
                     "the timing.",
                     "Tausche das markierte Paar. Dieser Weg braucht Züge, während sich Blöcke "
                     "bewegen: „Zeigen“ verrät, wann."}};
        case PuzzleRun::Advice::CannotWin:
            return bad_news(
                {"This board can no longer be won.", "Dieses Feld ist nicht mehr zu lösen."});
        case PuzzleRun::Advice::NoneAtRest:
            return bad_news(
                {"This board can no longer be won with swaps at rest, and no timed "
                 "ones were found.",
                 "Mit Zügen in Ruhe ist dieses Feld nicht mehr zu lösen, und auch "
                 "sonst fand sich kein Weg."});
        default:
            return bad_news({"No win was found from here, but there may be one.",
                             "Von hier aus fand sich kein Weg, es kann aber einen geben."});
    }
}

}  // namespace

Text goal_of(const Puzzle& puzzle) {
    switch (puzzle.type) {
        case PuzzleType::Moves:
            return {"Clear every coloured block.", "Räume alle bunten Blöcke ab."};
        case PuzzleType::Chain:
            return {"Clear every coloured block in one chain.",
                    "Räume alle bunten Blöcke in einer Kette ab."};
        default:
            return {"Break every slab, with a match beside it, before time runs out.",
                    "Brich jede Platte mit einer Reihe daneben auf, bevor die Zeit abläuft."};
    }
}

Text summary_of(const Puzzle& puzzle) {
    Text limit = puzzle.moves > 0 ? moves_label(puzzle.moves) : Text{"no limit", "ohne Limit"};
    if (puzzle.type == PuzzleType::Moves) return limit;
    return (puzzle.type == PuzzleType::Chain ? Text{"Chain, {}", "Kette, {}"}
                                             : Text{"Slabs, {}", "Platten, {}"})
        .with(limit);
}

Text banner_of(PuzzleResult result) {
    switch (result) {
        case PuzzleResult::Won: return {"SOLVED!", "GELÖST!"};
        case PuzzleResult::OutOfMoves: return {"NO MOVES LEFT", "KEIN ZUG MEHR"};
        case PuzzleResult::ChainBroken: return {"CHAIN BROKEN", "KETTE GERISSEN"};
        case PuzzleResult::ToppedOut: return {"TOPPED OUT", "ZU HOCH"};
        default: return {};
    }
}

Remark remark_on(const PuzzleRun& run) {
    if (run.is_showing()) {
        return {{"SOLUTION", "LÖSUNG"},
                run.game().is_over() ? Text{"That is how. Now you!", "So geht es. Jetzt du!"}
                                     : Text{"Watch the cursor.", "Achte auf den Cursor."}};
    }
    if (run.advice() == PuzzleRun::Advice::None && run.is_held()) {
        return {{"PAUSED", "PAUSE"},
                {"Move the cursor or swap to go on.",
                 "Bewege den Cursor oder tausche, dann geht es weiter."}};
    }
    return advice_of(run);
}

}  // namespace panelfall
