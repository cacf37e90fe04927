#include "game/screens/editor/recorder_screen.hpp"

#include "engine/formats/board_text.hpp"
#include "engine/formats/scenario_file.hpp"
#include "engine/play/signals.hpp"
#include "game/screens/editor/editor_files.hpp"
#include "game/view/board/game_words.hpp"
#include "game/view/look.hpp"
#include "game/widgets/board_look.hpp"

namespace panelfall {
namespace {

constexpr Shortcut recorder_restart{Key::R, PadInput::Select};
constexpr Shortcut recorder_rules{Key::Tab, PadInput::X};
constexpr Shortcut recorder_save{Key::Enter, PadInput::Y};
constexpr Rect recorder_card{390, 52, 530, 596};
constexpr Rect recorder_log{414, 214, 482, 276};

Button recorder_restart_button() {
    return {{414, 572, 230, 52}, {"Start again", "Von vorn"}};
}

Button recorder_save_button() {
    return {{666, 572, 230, 52}, {"Save", "Speichern"}};
}

}  // namespace

RecorderScreen::RecorderScreen(Context& context, std::string board)
    : Screen(context), signals_(std::make_unique<Signals>()) {
    scenario_.board = std::move(board);
    view_.options.alarm = false;
    view_.listen(*signals_);
    subscribe_to_event_lines(*signals_, [this](int /*player*/, const EventLine& line) {
        event_lines_.push_back(line.text());
    });
    restart();
}

RecorderScreen::~RecorderScreen() = default;

void RecorderScreen::update() {
    const UserInput& input = context().input();
    if (input.pressed(Action::Pause)) {
        context().sound().play(Sound::MenuBack);
        context().pop();
    } else if (input.pressed(recorder_save) || recorder_save_button().clicked(input)) {
        save();
    } else if (input.pressed(recorder_rules) || rules_button().clicked(input)) {
        scenario_.rules = scenario_.rules == RuleSet::Cascade ? RuleSet::Arcade : RuleSet::Cascade;
        context().sound().play(Sound::MenuMove);
        restart();
    } else if (input.pressed(recorder_restart) || recorder_restart_button().clicked(input)) {
        context().sound().play(Sound::Undo);
        restart();
    } else {
        play_frame();
    }
}

std::vector<Hint> RecorderScreen::hints() const {
    return {player_.hints()[1],
            {recorder_rules, {"Rules", "Regeln"}},
            {recorder_restart, recorder_restart_button().label},
            {recorder_save, recorder_save_button().label},
            {Action::Pause, back_hint().label}};
}

Button RecorderScreen::rules_button() const {
    return {{414, 508, 482, 48}, Text{"Rules: {}", "Regeln: {}"}.with(label_of(scenario_.rules))};
}

void RecorderScreen::restart() {
    stack_ = Stack(parse_board(scenario_.board, scenario_.rules), {scenario_.level});
    stack_.place_cursor({Row{1}, Column{3}});
    scenario_.swaps.clear();
    event_lines_.clear();
    player_ = HumanPlayer();
    view_.clear();
}

void RecorderScreen::play_frame() {
    const Frame frame = stack_.frame();
    EventLog events;
    stack_.step(player_.input(context(), view_, stack_), events);
    signals_->publish(frame, events);
    view_.update(stack_, &context().sound());
    if (stack_.pending_swap().is_somewhere())
        scenario_.swaps.push_back({frame, stack_.pending_swap()});
}

void RecorderScreen::save() {
    save_under_a_name(context(), {"Name of the scenario", "Name des Szenarios"},
                      {context().data_folder() / "scenarios", ".toml"},
                      [scenario = scenario_](const std::string& name) {
                          Scenario named = scenario;
                          named.name = name;
                          return scenario_text(named);
                      });
}

void RecorderScreen::draw(Canvas& canvas) const {
    const Theme& theme = context().theme();
    BoardLook look = board_look(context());
    look.combo_overlay = true;
    view_.draw(canvas, look, stack_);

    draw_panel(canvas, theme, recorder_card);
    canvas.text(title(), {recorder_log.x, 94}, {.size = 34, .color = theme.text});
    canvas.paragraph({"Make your swaps, then save. The file holds them, these events and the final "
                      "board, as a test for panelfall-cli.",
                      "Mach deine Züge und speichere. Die Datei hält sie samt Ereignissen und "
                      "Endstellung fest, als Test für panelfall-cli."},
                     {recorder_log.x, 124}, recorder_log.width,
                     {.size = 19, .color = theme.dim_text});

    canvas.rounded_rect(recorder_log, 12, black.faded(0.28F));
    Point pen{recorder_log.x + 16, recorder_log.y + 24};
    canvas.text(Text{"Swaps: {}", "Züge: {}"}.with(scenario_.swaps.size()), pen,
                {.size = 19, .color = theme.accent});
    constexpr std::size_t lines_shown = 9;
    for (const std::string& line :
         std::span(event_lines_).last(std::min(lines_shown, event_lines_.size()))) {
        pen.y += 26;
        canvas.text(line, pen, {.size = 18, .color = theme.text, .weight = Weight::Medium});
    }
    rules_button().draw(canvas, context());
    recorder_restart_button().draw(canvas, context());
    recorder_save_button().draw(canvas, context(), true);
}

}  // namespace panelfall
