#include "game/screens/editor/editor_screen.hpp"

#include "engine/formats/board_text.hpp"
#include "engine/puzzles/puzzle_file.hpp"
#include "game/screens/editor/editor_files.hpp"
#include "game/screens/editor/recorder_screen.hpp"
#include "game/screens/puzzles/puzzle_screen.hpp"
#include "game/view/look.hpp"

namespace panelfall {
namespace {

constexpr Shortcut editor_focus{Key::Tab, PadInput::Select};
constexpr Shortcut editor_play{Key::P, PadInput::Y};
constexpr Shortcut editor_undo{Key::U, PadInput::X};
constexpr Rect verdict_panel{612, 52, 312, 150};

Text editor_goal_name(PuzzleType type) {
    switch (type) {
        case PuzzleType::Chain: return {"one chain", "eine Kette"};
        case PuzzleType::Clear: return {"break the garbage", "Müll zerbrechen"};
        default: return {"clear all", "alles räumen"};
    }
}

}  // namespace

EditorScreen::EditorScreen(Context& context)
    : Screen(context),
      easel_(context, load_draft(context.store())),
      checked_(easel_.draft()),
      kept_(easel_.draft()),
      check_(std::make_unique<PuzzleCheck>(checked_.puzzle())) {}

void EditorScreen::update() {
    const UserInput& input = context().input();
    if (input.pressed(Action::Back)) {
        context().sound().play(Sound::MenuBack);
        context().pop();
        return;
    }
    easel_.update(follow_focus());
    if (easel_.is_painting() || input.mouse().has_moved) focus_.reset();

    const bool is_ctrl_z = input.keyboard().is_shortcut_down() && input.repeated(Shortcut{Key::Z});
    if (input.repeated(editor_undo) || is_ctrl_z) run(Command::Undo);
    if (input.pressed(editor_play)) run(Command::Play);
    for (int i = 0; i < command_count; ++i) {
        const auto command = static_cast<Command>(i);
        if (button_for(command).clicked(input) ||
            (focus_ == command && input.pressed(Action::Confirm))) {
            run(command);
        }
    }

    if (easel_.draft() != checked_) {
        checked_ = easel_.draft();
        check_ = std::make_unique<PuzzleCheck>(checked_.puzzle());
        until_keeping_ = Timer(Seconds{2});
    }
    check_->update();
    if (until_keeping_.advance(frame_time)) keep_draft();
}

std::vector<Hint> EditorScreen::hints() const {
    return {{Action::Confirm, focus_ ? Text{"OK"} : Text{"Paint", "Malen"}},
            {Easel::next_brush, {"Brush", "Pinsel"}},
            {editor_focus, focus_ ? Text{"Board", "Feld"} : Text{"Buttons", "Befehle"}},
            {editor_undo, {"Undo", "Rückgängig"}},
            {editor_play, {"Play", "Spielen"}},
            back_hint()};
}

Button EditorScreen::button_for(Command command) const {
    const std::array<Text, command_count> labels{
        Text{"Goal: {}", "Ziel: {}"}.with(editor_goal_name(easel_.draft().type)),
        limits_swaps_ ? Text{"Swaps: as solved", "Züge: wie gelöst"}
                      : Text{"Swaps: no limit", "Züge: beliebig"},
        Text{"Play", "Spielen"},
        Text{"Save as a puzzle", "Als Rätsel speichern"},
        Text{"Record a scenario", "Szenario aufnehmen"},
        Text{"Undo", "Rückgängig"},
        Text{"Clear the board", "Feld leeren"}};
    constexpr std::array<float, command_count> tops{220, 276, 350, 406, 462, 540, 596};
    const auto index = static_cast<std::size_t>(command);
    return {{verdict_panel.x, tops[index], verdict_panel.width, 48}, labels[index]};
}

bool EditorScreen::is_enabled(Command command) const {
    if (command == Command::Play) return check_->is_playable();
    // The file takes its limit and its solution from the search.
    if (command == Command::SavePuzzle) return check_->is_playable() && !check_->is_searching();
    return command != Command::Record || easel_.draft().grid().blocks().any();
}

bool EditorScreen::follow_focus() {
    const UserInput& input = context().input();
    const std::optional<Command> before = focus_;
    if (!focus_) {
        const bool steps_off =
            input.pressed(Action::Right) && easel_.cursor().column() == board_columns;
        if (!easel_.is_painting() && (steps_off || input.pressed(editor_focus)))
            focus_ = Command::Play;
    } else if (input.pressed(editor_focus) || input.pressed(Action::Left)) {
        focus_.reset();
    } else if (input.repeated(Action::Down) || input.repeated(Action::Up)) {
        const int step = input.repeated(Action::Down) ? 1 : command_count - 1;
        focus_ = static_cast<Command>((static_cast<int>(*focus_) + step) % command_count);
    }
    if (focus_ != before) context().sound().play(Sound::MenuMove);
    return !before && !focus_;
}

void EditorScreen::run(Command command) {
    if (!is_enabled(command)) {
        context().sound().play(Sound::MenuRefused);
        return;
    }
    if (command != Command::Undo) context().sound().play(Sound::MenuConfirm);
    Draft draft = easel_.draft();
    switch (command) {
        case Command::Goal:
            draft.type = static_cast<PuzzleType>((static_cast<int>(draft.type) + 1) % 3);
            easel_.change(draft);
            break;
        case Command::Limit: limits_swaps_ = !limits_swaps_; break;
        case Command::Play:
            keep_draft();
            try_puzzle(context(), check_->puzzle(limits_swaps_), {"Your puzzle", "Dein Rätsel"});
            break;
        case Command::SavePuzzle: save_puzzle(); break;
        case Command::Record:
            keep_draft();
            context().push<RecorderScreen>(board_text(draft.grid()));
            break;
        case Command::Undo: easel_.undo(); break;
        case Command::Clear:
            for (const Cell cell : Cells::visible()) draft.paint(cell, no_colour);
            easel_.change(draft);
            break;
    }
}

void EditorScreen::save_puzzle() {
    keep_draft();
    save_under_a_name(context(), {"Name of the puzzle", "Name des Rätsels"},
                      {user_puzzle_folder(context()), ".json"},
                      [puzzle = check_->puzzle(limits_swaps_)](const std::string& name) {
                          return puzzles_text(std::array{PuzzleSet{name, {{puzzle}}}});
                      });
}

void EditorScreen::keep_draft() {
    if (easel_.draft() == kept_) return;
    kept_ = easel_.draft();
    save_draft(context().store(), kept_);
}

void EditorScreen::draw(Canvas& canvas) const {
    easel_.draw(canvas, !focus_);
    draw_verdict(canvas);
    for (int i = 0; i < command_count; ++i) {
        const auto command = static_cast<Command>(i);
        const auto dimmed = canvas.faded(is_enabled(command) ? 1 : 0.5F);
        button_for(command).draw(canvas, context(), focus_ == command);
    }
}

void EditorScreen::draw_verdict(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const PuzzleCheck::Verdict verdict = check_->verdict();
    const std::array mood_colors{theme.text, theme.good, theme.bad};
    const Rect inside = verdict_panel.inset(16);
    const TextStyle detail{.size = 19, .color = theme.dim_text, .align = Align::Centre};
    const float detail_height =
        verdict.detail.empty() ? 0 : canvas.paragraph_height(verdict.detail, inside.width, detail);
    const float line = inside.centre().y - detail_height / 2;
    draw_panel(canvas, theme, verdict_panel);
    canvas.text(verdict.headline, {inside.centre().x, line},
                {.size = 28,
                 .color = mood_colors[static_cast<int>(verdict.mood)],
                 .align = Align::Centre,
                 .max_width = inside.width});
    canvas.paragraph(verdict.detail, {inside.x, line + 22}, inside.width, detail);
}

}  // namespace panelfall
