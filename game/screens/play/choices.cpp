#include "game/screens/play/choices.hpp"

#include "game/view/board/game_words.hpp"

namespace panelfall {
namespace {

constexpr int usual_level = 5;

}  // namespace

MenuRow& add_rules_row(Context& context, Menu& menu) {
    return menu
        .choice({"Rules", "Regeln"}, {label_of(RuleSet::Cascade), label_of(RuleSet::Arcade)},
                context.settings().remembered("rules", 0))
        .explained_by([&context] {
            return chosen_rules(context) == RuleSet::Cascade
                       ? Text{"Each run of falling matches is a chain of its own.",
                              "Jede Folge fallender Treffer ist eine eigene Kette."}
                       : Text{"All matches share one chain, as in Tetris Attack.",
                              "Alle Treffer teilen sich eine Kette, wie in Tetris Attack."};
        });
}

RuleSet chosen_rules(Context& context) {
    return context.settings().remembered("rules", 0) >= 1 ? RuleSet::Arcade : RuleSet::Cascade;
}

MenuRow& add_level_row(Context& context, Menu& menu, const Text& label, const std::string& choice) {
    return menu
        .number(label, context.settings().remembered(choice, usual_level), 1, max_modern_level)
        .explained_by([&context, choice] {
            const Level level = chosen_level(context, choice);
            return Text{"{} colours, from speed {}. Higher levels leave less time.",
                        "{} Farben, ab Tempo {}. Höhere Stufen lassen weniger Zeit."}
                .with(level.colours, level.speed);
        });
}

Level chosen_level(Context& context, const std::string& choice) {
    return Level::modern(
        std::clamp(context.settings().remembered(choice, usual_level), 1, max_modern_level));
}

}  // namespace panelfall
