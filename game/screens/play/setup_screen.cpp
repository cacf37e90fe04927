#include "game/screens/play/setup_screen.hpp"

#include "game/screens/play/choices.hpp"
#include "game/screens/play/modes.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/stages.hpp"
#include "game/screens/records/records_screen.hpp"
#include "game/screens/title/title_screen.hpp"
#include "game/view/board/game_words.hpp"
#include "game/view/look.hpp"
#include "game/widgets/board_look.hpp"

namespace panelfall {
namespace {

constexpr float preview_scale = 0.89F;
constexpr int stages_a_row = 5;
/// Any seed will do to show a level's colours.
constexpr std::uint64_t preview_seed = 7;

struct ModeWords {
    Text label;
    Text description;
};

const ModeWords& words_for(PlayMode mode) {
    static const std::array<ModeWords, 7> words{{
        {label_of(Mode::Endless),
         {"The stack rises ever faster. Last as long as you can.",
          "Der Stapel steigt immer schneller. Halte durch, so lange du kannst."}},
        {label_of(Mode::TimeAttack),
         {"Score all that you can in two minutes.",
          "Hol in zwei Minuten so viele Punkte wie möglich."}},
        {label_of(Mode::StageClear),
         {"Clear every block above the line, in 30 stages of rising speed.",
          "Räume alle Blöcke über der Linie ab, in 30 immer schnelleren Etappen."}},
        {{"Daily game", "Spiel des Tages"},
         {"Two minutes on the blocks that everyone gets today.",
          "Zwei Minuten mit den Blöcken, die heute alle bekommen."}},
        {label_of(Mode::VersusSelf),
         {"The garbage that you earn falls on you.",
          "Der Müll, den du verdienst, fällt auf dich."}},
        {{"Versus a friend", "Duell zu zweit"},
         {"Chains and large matches bury the other player in garbage.",
          "Ketten und große Treffer begraben die andere Seite unter Müll."}},
        {{"Time attack for two", "Zeitspiel zu zweit"},
         {"The same blocks, two minutes, and the higher score wins.",
          "Gleiche Blöcke, zwei Minuten, und die höhere Punktzahl gewinnt."}},
    }};
    return words[static_cast<int>(mode)];
}

}  // namespace

Text label_of(PlayMode mode) {
    return words_for(mode).label;
}

void add_mode_button(Context& context, Menu& menu, PlayMode mode) {
    menu.button(label_of(mode), [&context, mode] { context.push<SetupScreen>(mode); })
        .explained(words_for(mode).description);
}

SetupScreen::SetupScreen(Context& context, PlayMode mode)
    : ChoiceScreen(context, label_of(mode), words_for(mode).description),
      mode_(mode),
      preview_view_({side.centre().x - well_width * preview_scale / 2, side.y + 12},
                    preview_scale) {
    preview_view_.options = {.cursor = false, .alarm = false};
    fill_menu();
    records_ = load_records(context.store());
    refresh_preview();
}

void SetupScreen::fill_menu() {
    Context& shared = context();
    menu().clear();
    menu()
        .button("Start", [this] { context().push<PlayScreen>(plan(context().fresh_seed())); })
        .explained({"Play with keys or a pad, or drag blocks with the mouse and raise with its "
                    "right button.",
                    "Spiel mit Tasten oder Pad, oder zieh Blöcke mit der Maus und hebe mit ihrer "
                    "rechten Taste."});
    const bool is_for_two = mode_ == PlayMode::Versus || mode_ == PlayMode::TimeAttackForTwo;
    if (mode_ == PlayMode::Endless || mode_ == PlayMode::TimeAttack) add_solo_level_rows();
    if (mode_ == PlayMode::VersusSelf) add_level_row(shared, menu());
    if (mode_ == PlayMode::StageClear) {
        stage_ = next_stage(shared);
        menu()
            .number({"Stage", "Etappe"}, stage_, 1, stage_)
            .explained(
                {"Clearing a stage opens the next.", "Jede geschaffte Etappe öffnet die nächste."});
    }
    if (is_for_two) {
        add_level_row(shared, menu(), {"Player 1's level", "Stufe Spieler 1"});
        add_level_row(shared, menu(), {"Player 2's level", "Stufe Spieler 2"}, "second-level");
        menu()
            .choice({"Best of", "Runden"}, {"1", "3", "5"},
                    shared.settings().remembered("further-wins", 1))
            .explained({"Whoever wins most of these rounds wins the match.",
                        "Wer die meisten dieser Runden gewinnt, gewinnt das Match."});
    }
    add_rules_row(shared, menu());
    if (is_for_two || mode_ == PlayMode::StageClear) return;
    menu()
        .button({"High scores", "Bestenliste"},
                [this] { context().push<RecordsScreen>(record_table_); })
        .shown_by([this] {
            const auto table = records_.find(record_table_);
            return table == records_.end() ? Text{"none yet", "noch leer"}
                                           : figure_label(table->second.front().score);
        })
        .explained(
            {"The best ten games with these choices.", "Die besten zehn Spiele mit dieser Wahl."});
}

void SetupScreen::add_solo_level_rows() {
    Settings& settings = context().settings();
    int& is_classic = settings.remembered("classic", 0);
    menu()
        .choice({"Levels", "Stufen"}, {"Modern", {"Classic", "Klassisch"}}, is_classic)
        .explained_by([&is_classic] {
            return is_classic != 0
                       ? Text{"The speed rises as you clear blocks, and the top is fatal.",
                              "Das Tempo steigt mit jedem Abräumen, und oben ist sofort Schluss."}
                       : Text{"The speed rises every 15 seconds, and health buys time at the top.",
                              "Das Tempo steigt alle 15 Sekunden, und oben verschafft Kraft dir "
                              "Zeit."};
        });
    add_level_row(context(), menu()).visible_if([&is_classic] { return is_classic == 0; });

    std::vector<Text> difficulties{label_of(Difficulty::Easy), label_of(Difficulty::Normal),
                                   label_of(Difficulty::Hard)};
    if (context().progress().of(ex_unlocked) > 0) difficulties.push_back(label_of(Difficulty::Ex));
    menu()
        .choice({"Difficulty", "Schwierigkeit"}, difficulties, settings.remembered("difficulty", 0))
        .explained(
            {"How quickly blocks clear and fall.", "Wie schnell Blöcke verschwinden und fallen."})
        .visible_if([&is_classic] { return is_classic != 0; });
    menu()
        .slider({"Speed", "Tempo"}, settings.remembered("speed", 1), 1, max_speed)
        .explained(
            {"How fast the stack rises at the start.", "Wie schnell der Stapel am Anfang steigt."})
        .visible_if([&is_classic] { return is_classic != 0; });
}

Level SetupScreen::solo_level(Mode mode) const {
    Settings& settings = context().settings();
    if (settings.remembered("classic", 0) == 0) return chosen_level(context());
    return Level::classic(static_cast<Difficulty>(settings.remembered("difficulty", 0)),
                          settings.remembered("speed", 1), mode == Mode::Endless);
}

PlayPlan SetupScreen::plan(std::uint64_t seed) const {
    const RuleSet rules = chosen_rules(context());
    const auto solo = [&](Mode mode) {
        return plan_of(GameSetup::of(mode, seed, solo_level(mode), rules));
    };
    switch (mode_) {
        case PlayMode::Endless: return solo(Mode::Endless);
        case PlayMode::TimeAttack: return solo(Mode::TimeAttack);
        case PlayMode::StageClear: return stage_plan(stage_, seed, rules);
        case PlayMode::Daily: return daily_plan(context().today(), rules);
        case PlayMode::VersusSelf:
            return plan_of(GameSetup::of(Mode::VersusSelf, seed, chosen_level(context()), rules));
        default: break;
    }
    GameSetup setup = GameSetup::of(mode_ == PlayMode::Versus ? Mode::Versus : Mode::TimeAttack,
                                    seed, chosen_level(context()), rules);
    setup.players.resize(2);
    setup.players[1].level = chosen_level(context(), "second-level");
    PlayPlan for_two = plan_of(setup);
    for_two.wins_needed = 1 + context().settings().remembered("further-wins", 1);
    return for_two;
}

void SetupScreen::refresh_preview() {
    PlayPlan shown = plan(preview_seed);
    record_table_ = shown.record_table;
    scenery_ = shown.scenery.value_or(scenery_of(shown.setup));
    // The day's blocks are not given away.
    shown.setup.seed = preview_seed;
    preview_ = Game(shown.setup).stack();
}

Rect SetupScreen::stage_tile(int stage) {
    const int row = (stage - 1) / stages_a_row;
    return {side.x + 16 + 50.F * ((stage - 1) % stages_a_row), side.y + 62 + 62.F * row, 44, 44};
}

void SetupScreen::on_return() {
    records_ = load_records(context().store());
    if (mode_ == PlayMode::StageClear && menu().row(1).most != next_stage(context())) fill_menu();
    refresh_preview();
}

void SetupScreen::update() {
    for (int stage = 1; mode_ == PlayMode::StageClear && stage <= next_stage(context()); ++stage) {
        if (!context().input().mouse().clicked(stage_tile(stage))) continue;
        stage_ = stage;
        context().sound().play(Sound::MenuMove);
    }
    ChoiceScreen::update();
    refresh_preview();
}

void SetupScreen::draw_side(Canvas& canvas) const {
    if (mode_ == PlayMode::StageClear) {
        draw_stage_map(canvas);
    } else {
        preview_view_.draw(canvas, board_look(context()), preview_);
    }
}

void SetupScreen::draw_stage_map(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const int cleared = std::min(context().progress().of(stages_cleared), stage_count());
    const float middle = side.centre().x;
    draw_panel(canvas, theme, side);
    TextStyle style{.size = 21, .color = theme.text, .align = Align::Centre, .max_width = 250};
    canvas.text(Text{"{} of {} cleared", "{} von {} geschafft"}.with(cleared, stage_count()),
                {middle, side.y + 32}, style);
    for (int stage = 1; stage <= stage_count(); ++stage) {
        const Rect tile = stage_tile(stage);
        const auto locked = canvas.faded(stage <= cleared + 1 ? 1 : 0.3F);
        draw_plate(canvas, theme, tile, stage == stage_);
        style.color = label_color(theme, stage == stage_);
        canvas.text(std::to_string(stage), tile.centre(), style);
        if (stage <= cleared) canvas.star({tile.right() - 3, tile.y + 2}, 10, 4.6F, 5, theme.good);
    }
    const GameSetup setup = stage_setup(stage_, 0, RuleSet::Cascade);
    const Level& level = setup.players.front().level;
    style.color = theme.accent;
    canvas.text(Text{"{} · Speed {}", "{} · Tempo {}"}.with(label_of(level), level.speed),
                {middle, 574}, style);
    style.color = theme.dim_text;
    canvas.text(Text{"{} rows to the line", "{} Reihen bis zur Linie"}.with(setup.stage_rows),
                {middle, 608}, style);
}

}  // namespace panelfall
