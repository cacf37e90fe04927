#include "tests/support/property.hpp"

#include "engine/formats/replay_file.hpp"
#include "engine/formats/trace.hpp"
#include "engine/play/random_player.hpp"
#include "engine/rules/invariants.hpp"

namespace panelfall {
namespace {

int any_of_range(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

/// Random play of any mode, rule set, level and input method, with some mashing of keys.
Replay any_replay() {
    const auto mode = static_cast<Mode>(any_of_range(0, static_cast<int>(Mode::VersusSelf)));
    GameSetup setup =
        GameSetup::of(mode, any_of_range(0, 1'000'000), Level::modern(any_of_range(1, 11)),
                      static_cast<RuleSet>(any_of_range(0, 1)));
    setup.countdown = any_of_range(0, 1) == 1;
    for (PlayerSetup& player : setup.players) {
        player.level.colours = static_cast<std::int16_t>(any_of_range(4, 7));
        if (any_of_range(0, 3) == 0) {
            player.level.hover = static_cast<std::int16_t>(any_of_range(0, 3));
            player.level.garbage_hover = static_cast<std::int16_t>(any_of_range(0, 3));
            player.level.flash = player.level.face = static_cast<std::int16_t>(any_of_range(0, 3));
            player.level.pop = static_cast<std::int16_t>(any_of_range(1, 3));
        }
        player.input_method = any_of_range(0, 3) == 0 ? InputMethod::Pointer : InputMethod::Keys;
    }
    Replay replay = random_replay(setup, 4000);
    SeededRandom random(setup.seed);
    const int last_code = Input::last_code(setup.players[0].input_method);
    for (Frame frame = any_of_range(0, 6000); frame < replay.frames(); ++frame) {
        const int raise = setup.players[0].input_method == InputMethod::Keys ? key::raise : 1;
        replay.inputs[0][frame].code = (random.draw(last_code + 1) - 1) & ~raise;
    }
    return replay;
}

/// Calls `after` with each frame's game and events.
template <typename After>
void for_each_frame(const Replay& replay, After after) {
    EventLog events;
    for (Game game(replay.setup); !game.is_over() && game.frame() < replay.frames();) {
        events.clear();
        game.step(replay.inputs_at(game.frame()), events);
        after(game, events);
    }
}

}  // namespace

TEST_CASE("blocks are conserved, nothing floats at rest and nothing overlaps") {
    check_property(60, [] {
        int blocks = 30;
        for_each_frame(any_replay(), [&](const Game& game, const EventLog& events) {
            for (const Event& event : events) {
                if (event.player != 0) continue;
                if (event.type == Event::Type::RowAdded) blocks += board_columns;
                if (event.type == Event::Type::SlabsTurned) blocks += event.cells.size();
                if (event.type == Event::Type::MatchCompleted) blocks -= event.value;
            }
            if (game.stack().grid().blocks().size() != blocks) RC_FAIL(state_text(game));
            const std::string_view broken = broken_invariant(game.stack());
            if (!broken.empty()) RC_FAIL(std::string(broken) + "\n" + state_text(game));
        });
    });
}

TEST_CASE("left alone, every Combo finishes and reports all its cascades") {
    check_property(60, [] {
        const Replay replay = any_replay();
        Game game(replay.setup);
        replay.play(game, any_of_range(0, replay.frames()));
        Stack stack = game.stack();
        int cascades = 0;
        for (const Combo& combo : stack.grid().combos()) cascades += combo.cascades();
        EventLog events;
        for (int frame = 0; frame < 20'000 && !stack.grid().combos().empty(); ++frame)
            stack.step({}, events);
        for (const Event& event : events) {
            if (event.type == Event::Type::ComboExtended) ++cascades;
            if (event.type == Event::Type::ComboFinished) cascades -= event.value;
        }
        RC_ASSERT(stack.grid().combos().empty());
        RC_ASSERT(cascades == 0);
    });
}

TEST_CASE("a copied state steps the same, with or without a listener") {
    check_property(30, [] {
        const Replay replay = any_replay();
        const Frame rewind_at = any_of_range(1, 500);
        Game saved(replay.setup);
        for_each_frame(replay, [&](const Game& game, const EventLog& /*events*/) {
            if (game.frame() % rewind_at != 0) return;
            replay.play(saved, game.frame());
            if (saved != game) RC_FAIL(state_text(saved) + "is not\n" + state_text(game));
            saved = game;
        });
    });
}

TEST_CASE("skipping quiet frames equals stepping them") {
    int skipped = 0;
    check_property(80, [&] {
        for_each_frame(any_replay(), [&](const Game& game, const EventLog& /*events*/) {
            if (game.frame() % 7 != 0) return;
            Stack fast = game.stack();
            Stack slow = fast;
            const Frame frames = fast.skip_quiet_frames(1 + game.frame() % 90);
            EventLog events;
            for (Frame frame = 0; frame < frames; ++frame) slow.step({}, events);
            if (frames > 0 && (fast != slow || !events.empty())) RC_FAIL(state_text(game));
            skipped += frames;
        });
    });
    CHECK(skipped > 10'000);
}

TEST_CASE("working only when something is due equals looking at the whole grid on every frame") {
    check_property(40, [] {
        const Replay replay = any_replay();
        Stack eager = Game(replay.setup).stack();
        for_each_frame(replay, [&](const Game& game, const EventLog& events) {
            for (const Event& event : events) {
                if (event.player == 0 && event.type == Event::Type::GarbageArrived)
                    eager.receive(event.piece);
            }
            // Putting a block where it already is changes nothing, but makes everything due.
            if (const Cells blocks = eager.grid().blocks(); blocks.any()) {
                eager.place(blocks.lowest(), eager.grid().colour(blocks.lowest()));
            }
            eager.step(replay.inputs[0][eager.frame()]);
            const Grid& grid = game.stack().grid();
            if (eager.grid().combos() != grid.combos() || eager.grid().slabs() != grid.slabs() ||
                eager.grid().resting() != grid.resting() || eager.score() != game.stack().score()) {
                RC_FAIL(state_text(game));
            }
        });
    });
}

TEST_CASE("a saved replay plays the same") {
    check_property(40, [] {
        const Replay replay = any_replay();
        const Replay loaded = parse_replay(replay_text(replay));
        const Verdict verdict = verify(loaded);
        RC_ASSERT(verdict.departure == "");
        RC_ASSERT(bool(loaded.setup == replay.setup));
        RC_ASSERT(bool(verdict.game == replay.play()));
    });
}

TEST_CASE("a trace line that is kept up to date equals a new one") {
    check_property(5, [] {
        TraceLine line;
        for_each_frame(any_replay(), [&](const Game& game, const EventLog& /*events*/) {
            std::array<char, TraceLine::max_length> text{};
            line.update(game.stack());
            const std::string_view kept(text.data(), line.write(text.data()));
            if (!state_text(game).starts_with(kept)) RC_FAIL(std::string(kept) + state_text(game));
        });
    });
}

}  // namespace panelfall
