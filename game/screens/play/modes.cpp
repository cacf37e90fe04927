#include "game/screens/play/modes.hpp"

#include "engine/formats/errors.hpp"
#include "engine/formats/names.hpp"
#include "game/screens/cpu/opponents.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/stages.hpp"
#include "game/screens/records/records.hpp"

namespace panelfall {
namespace {

void finish_stage(Context& context, const Ending& ending, Results& results) {
    if (ending.result != Result::Cleared) return;
    const GameSetup& setup = ending.replay.setup;
    context.progress().raise(stages_cleared, setup.stage);
    results.heading = Text{"Stage {} cleared", "Etappe {} geschafft"}.with(setup.stage);
    if (setup.stage == stage_count()) {
        results.note = {"That was the last stage. Well played!",
                        "Das war die letzte Etappe. Gut gespielt!"};
        return;
    }
    const PlayPlan next = stage_plan(setup.stage + 1, context.fresh_seed(), setup.rules);
    results.choices.insert(results.choices.begin(),
                           {{"Next stage", "Nächste Etappe"},
                            [&context, next] { context.replace<PlayScreen>(next); }});
}

}  // namespace

PlayPlan plan_of(const GameSetup& setup) {
    if (setup.players.size() == 1) return {.setup = setup, .record_table = record_table_of(setup)};
    return {.setup = setup,
            .players = {Contender{.seat = Seat::One}, Contender{.seat = Seat::Two}}};
}

PlayPlan daily_plan(int date, RuleSet rules) {
    const GameSetup setup = GameSetup::of(Mode::TimeAttack, date, Level::modern(5), rules);
    return {.setup = setup,
            .heading = {"Daily game", "Spiel des Tages"},
            .keeps_seed = true,
            .record_table = daily_table_of(setup),
            .scenery = date};
}

PlayPlan stage_plan(int stage, std::uint64_t seed, RuleSet rules) {
    return {.setup = stage_setup(stage, seed, rules), .on_end = finish_stage};
}

int next_stage(Context& context) {
    return std::min(context.progress().of(stages_cleared), stage_count() - 1) + 1;
}

GameSetup launched_setup(Context& context, Mode mode, const Launch& launch) {
    const RuleSet rules = at_place("--rules", [&] {
        return launch.rules.empty() ? RuleSet::Cascade : parse_name<RuleSet>(launch.rules);
    });
    const std::uint64_t seed = launch.seed.value_or(context.fresh_seed());
    return at_place("--level", [&] {
        if (mode != Mode::StageClear) {
            return parse_setup(mode, seed, launch.level.empty() ? "5" : launch.level, rules);
        }
        if (!launch.level.empty()) throw FileError("each stage has a level of its own");
        return stage_setup(next_stage(context), seed, rules);
    });
}

void start_mode(Context& context, Mode mode, const Launch& launch) {
    const GameSetup setup = launched_setup(context, mode, launch);
    PlayPlan plan = mode == Mode::StageClear ? stage_plan(setup.stage, setup.seed, setup.rules)
                                             : plan_of(setup);
    seat_cpu(plan, launch.cpu, context.language());
    plan.keeps_seed = launch.seed.has_value();
    context.push<PlayScreen>(std::move(plan));
}

}  // namespace panelfall
