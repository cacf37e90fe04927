#include "game/screens/cpu/ladder_screen.hpp"

#include "engine/search/cpu/skill.hpp"
#include "game/screens/cpu/opponents.hpp"
#include "game/screens/cpu/versus_cpu_screen.hpp"
#include "game/screens/play/choices.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/view/look.hpp"

namespace panelfall {
namespace {

/// Both sides play at the rung's level.
constexpr std::array<int, max_strength> ladder_levels{3, 3, 4, 5, 5, 6, 7, 8, 9, 10};

Text ladder_label() {
    return {"Ladder", "Rangliste"};
}

Text ladder_description() {
    return {"Ten opponents, each harder than the last.",
            "Zehn Gegner, einer härter als der andere."};
}

void climb_ladder(Context& context, int strength, Results& results) {
    context.progress().raise(ladder_climbed, strength);
    results.heading = Text{"You beat {}", "Du hast {} besiegt"}.with(opponent_name(strength));
    if (strength == max_strength) {
        results.note = {"You are at the top of the ladder. Well played!",
                        "Du stehst ganz oben. Gut gespielt!"};
        return;
    }
    results.note = Text{"{} is waiting", "{} wartet schon"}.with(opponent_name(strength + 1));
    results.choices.insert(results.choices.begin(),
                           {{"Next opponent", "Nächster Gegner"}, [&context, strength] {
                                context.replace<PlayScreen>(ladder_plan(context, strength + 1));
                            }});
}

}  // namespace

PlayPlan ladder_plan(Context& context, int strength) {
    const Level level = Level::modern(ladder_levels.at(strength - 1));
    PlayPlan plan = versus_cpu_plan(context, strength, level, level);
    plan.heading = Text{"{} {}"}.with(ladder_label(), strength);
    plan.scenery = strength;
    plan.on_end = [strength](Context& shared, const Ending& ending, Results& results) {
        if (ending.result == Result::PlayerOneWins) climb_ladder(shared, strength, results);
    };
    return plan;
}

void LadderScreen::add_button(Context& context, Menu& menu) {
    menu.button(ladder_label(), [&context] { context.push<LadderScreen>(); })
        .explained(ladder_description());
}

LadderScreen::LadderScreen(Context& context)
    : ChoiceScreen(context, ladder_label(), ladder_description()) {
    fill_menu();
}

int LadderScreen::highest_open() const {
    return std::clamp(context().progress().of(ladder_climbed), 0, max_strength - 1) + 1;
}

void LadderScreen::fill_menu() {
    strength_ = offered_ = highest_open();
    menu().clear();
    menu()
        .button("Start", [this] { context().push<PlayScreen>(ladder_plan(context(), strength_)); })
        .explained_by([this] {
            return Text{"{}, at level {}. {}", "{}, auf Stufe {}. {}"}.with(
                opponent_name(strength_), ladder_levels.at(strength_ - 1),
                opponent_description(strength_));
        });
    menu()
        .number({"Opponent", "Gegner"}, strength_, 1, offered_)
        .explained(
            {"Beating an opponent opens the next.", "Jeder Sieg öffnet den nächsten Gegner."});
    add_rules_row(context(), menu());
}

void LadderScreen::on_return() {
    if (offered_ != highest_open()) fill_menu();
}

Rect LadderScreen::rung(int strength) {
    constexpr float pitch = 51;
    return {side.x + 14, side.bottom() - 11 - pitch * strength, side.width - 28, pitch - 6};
}

void LadderScreen::update() {
    for (int strength = 1; strength <= offered_; ++strength) {
        if (!context().input().mouse().clicked(rung(strength))) continue;
        strength_ = strength;
        context().sound().play(Sound::MenuMove);
    }
    ChoiceScreen::update();
}

void LadderScreen::draw_side(Canvas& canvas) const {
    const Theme& theme = context().theme();
    draw_panel(canvas, theme, side);
    draw_opponent(canvas, strength_, {330, 474}, 72, context().seconds());
    for (int strength = 1; strength <= max_strength; ++strength) {
        const Rect place = rung(strength);
        const float y = place.centre().y;
        const bool is_chosen = strength == strength_;
        const auto locked = canvas.faded(strength <= offered_ ? 1 : 0.35F);
        draw_plate(canvas, theme, place, is_chosen);
        TextStyle style{.size = 21, .color = label_color(theme, is_chosen), .align = Align::Centre};
        canvas.text(std::to_string(strength), {place.x + 24, y}, style);
        draw_opponent(canvas, strength, {place.x + 64, y}, 19);
        style.align = Align::Left;
        canvas.text(opponent_name(strength), {place.x + 94, y}, style);
        if (strength <= context().progress().of(ladder_climbed)) {
            canvas.star({place.right() - 22, y}, 13, 6, 5,
                        is_chosen ? theme.on_accent : theme.good);
        }
    }
}

}  // namespace panelfall
