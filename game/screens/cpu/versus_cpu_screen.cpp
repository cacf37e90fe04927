#include "game/screens/cpu/versus_cpu_screen.hpp"

#include "engine/search/cpu/skill.hpp"
#include "game/screens/cpu/opponents.hpp"
#include "game/screens/play/choices.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/view/look.hpp"

namespace panelfall {
namespace {

Text versus_cpu_label() {
    return {"Versus the CPU", "Duell gegen die CPU"};
}

Text versus_cpu_description() {
    return {"It sees what you see, and presses the same keys.",
            "Sie sieht, was du siehst, und drückt dieselben Tasten."};
}

}  // namespace

PlayPlan versus_cpu_plan(Context& context, int strength, const Level& own_level,
                         const Level& cpu_level) {
    GameSetup setup =
        GameSetup::of(Mode::Versus, context.fresh_seed(), own_level, chosen_rules(context));
    setup.players[1].level = cpu_level;
    return {.setup = setup, .players = {Contender{}, cpu_contender(strength, context.language())}};
}

void VersusCpuScreen::add_button(Context& context, Menu& menu) {
    menu.button(versus_cpu_label(), [&context] { context.push<VersusCpuScreen>(); })
        .explained(versus_cpu_description());
}

VersusCpuScreen::VersusCpuScreen(Context& context)
    : ChoiceScreen(context, versus_cpu_label(), versus_cpu_description()),
      strength_(context.settings().remembered("cpu-strength", 1)) {
    int& further_wins = context.settings().remembered("further-cpu-wins", 0);
    menu()
        .button("Start",
                [this, &context, &further_wins] {
                    PlayPlan plan = versus_cpu_plan(context, strength_, chosen_level(context),
                                                    chosen_level(context, "cpu-level"));
                    plan.wins_needed = 1 + further_wins;
                    context.push<PlayScreen>(std::move(plan));
                })
        .explained({"Chains and large matches bury it in garbage.",
                    "Ketten und große Treffer begraben sie unter Müll."});
    menu()
        .number({"Strength", "Stärke"}, strength_, 1, max_strength)
        .explained({"Stronger opponents have quicker hands, and see further.",
                    "Stärkere Gegner haben flinkere Hände und sehen weiter."});
    add_level_row(context, menu(), {"Your level", "Deine Stufe"});
    add_level_row(context, menu(), {"Its level", "Ihre Stufe"}, "cpu-level");
    menu()
        .choice({"Best of", "Runden"}, {"1", "3", "5"}, further_wins)
        .explained({"Whoever wins most of these rounds wins the match.",
                    "Wer die meisten dieser Runden gewinnt, gewinnt das Match."});
    add_rules_row(context, menu());
}

void VersusCpuScreen::draw_side(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const float middle = side.centre().x;
    const Rect inner = side.inset(22);
    draw_panel(canvas, theme, side);
    draw_opponent(canvas, strength_, {middle, 228}, 88, context().seconds());
    canvas.text(opponent_name(strength_), {middle, 350},
                {.size = 34, .color = theme.accent, .align = Align::Centre});
    canvas.paragraph(opponent_description(strength_), {inner.x, 380}, inner.width,
                     {.size = 19, .color = theme.text, .align = Align::Centre});

    const Skill skill = Skill::of(strength_);
    const Skill best = Skill::of(max_strength);
    float y = 488;
    const auto gauge = [&](const Text& label, int part, int whole, int colour) {
        canvas.text(label, {inner.x, y},
                    {.size = 18, .color = theme.dim_text, .max_width = inner.width});
        draw_gauge(canvas, {inner.x, y + 15, inner.width, 12}, static_cast<float>(part) / whole,
                   theme.block(colour));
        y += 53;
    };
    const int presses = skill.hand.presses_per_minute;
    gauge(Text{"Up to {} presses a minute", "Bis zu {} Tasten pro Minute"}.with(presses), presses,
          best.hand.presses_per_minute, 1);
    gauge(Text{"Reacts in {} ms", "Reagiert in {} ms"}.with(skill.reaction * 1000 /
                                                            frames_per_second),
          best.reaction, skill.reaction, 2);
    gauge(Text{"Foresight {} of {}", "Weitblick {} von {}"}.with(skill.stages, best.stages),
          skill.stages, best.stages, 3);
}

}  // namespace panelfall
