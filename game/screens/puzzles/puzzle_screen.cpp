#include "game/screens/puzzles/puzzle_screen.hpp"

#include <cmath>

#include "engine/play/signals.hpp"
#include "game/screens/puzzles/puzzle_words.hpp"
#include "game/view/board/banners.hpp"
#include "game/view/board/hud.hpp"
#include "game/view/look.hpp"
#include "game/widgets/board_look.hpp"

namespace panelfall {
namespace {

constexpr Shortcut undo_swap_key{Key::U, PadInput::X};
constexpr Shortcut retry_puzzle_key{Key::R, PadInput::Y};
constexpr Shortcut puzzle_hint_key{Key::H, PadInput::LeftShoulder};
constexpr Shortcut show_me_key{Key::M, PadInput::RightShoulder};

/// A swap that was meant for the board must not skip the ending.
constexpr Frame least_puzzle_ending = 20;
constexpr float puzzle_panel_width = 250;
constexpr float puzzle_panel_gap = 34;

/// A panel as high as its words. Returns its bottom.
float draw_note(Canvas& canvas, const Theme& theme, Point top_left, const Text& label, Color color,
                const Text& words, float most_height) {
    constexpr float margin = 16;
    constexpr float label_height = 40;
    constexpr float width = puzzle_panel_width - 2 * margin;
    TextStyle style{.size = 20, .color = theme.text};
    const auto height = [&] {
        return label_height + canvas.paragraph_height(words, width, style) + margin;
    };
    if (height() > most_height) style.size = 16;
    const Rect panel{top_left.x, top_left.y, puzzle_panel_width, std::min(height(), most_height)};
    draw_panel(canvas, theme, panel);
    canvas.text(label, top_left + Point{margin, 24}, {.size = 16, .color = color});
    const auto clip = canvas.clipped(panel.inset(6));
    canvas.paragraph(words, top_left + Point{margin, label_height}, width, style);
    return panel.bottom();
}

}  // namespace

PuzzleScreen::PuzzleScreen(Context& context, SharedSet set, int index,
                           std::function<void(int)> on_turn)
    : Screen(context),
      set_(std::move(set)),
      on_turn_(std::move(on_turn)),
      signals_(std::make_unique<Signals>()) {
    view_.listen(*signals_);
    turn_to(index);
}

PuzzleScreen::~PuzzleScreen() = default;

void PuzzleScreen::turn_to(int index) {
    index_ = index;
    run_ = std::make_unique<PuzzleRun>(set_->entries[index].puzzle.value());
    view_.options.alarm = run_->puzzle().type == PuzzleType::Clear;
    view_.clear();
    player_ = HumanPlayer();
    frames_over_ = 0;
    if (on_turn_) on_turn_(index);
}

void PuzzleScreen::update() {
    const UserInput& input = context().input();
    const bool is_over = run_->game().is_over();
    const bool goes_on = input.pressed(Action::Confirm) || input.mouse().clicked(view_.well());
    if (input.pressed(Action::Pause) && !run_->is_showing()) {
        context().sound().play(Sound::MenuBack);
        context().pop();
    } else if (input.pressed(Action::Pause) ||
               (is_over && goes_on && frames_over_ >= least_puzzle_ending)) {
        go_on();
    } else {
        take_commands();
        step();
    }
}

/// A key that the player has bound to the cursor or the swap does only that.
bool PuzzleScreen::pressed(Shortcut shortcut) const {
    if (!context().input().pressed(shortcut)) return false;
    if (context().input().device() == Device::Mouse) return true;
    const bool on_pad = context().input().device() == Device::Pad;
    return std::none_of(all_controls.begin(), all_controls.end(), [&](Control control) {
        const Binding& binding = context().settings().bindings.of(Seat::Solo, control);
        return control != Control::Raise &&
               (on_pad ? std::ranges::count(binding.pad, shortcut.pad)
                       : std::ranges::count(binding.keys, shortcut.key)) > 0;
    });
}

void PuzzleScreen::take_commands() {
    Mixer& sound = context().sound();
    if (pressed(undo_swap_key)) {
        sound.play(run_->can_undo() ? Sound::Undo : Sound::MenuRefused);
        run_->undo();
    } else if (pressed(retry_puzzle_key)) {
        sound.play(Sound::Undo);
        run_->retry();
    } else if (pressed(show_me_key)) {
        sound.play(Sound::MenuConfirm);
        run_->ask_for_solution();
    } else {
        if (pressed(puzzle_hint_key)) run_->ask_for_hint();
        return;
    }
    view_.clear();
}

void PuzzleScreen::step() {
    const bool was_thinking = run_->advice() == PuzzleRun::Advice::Thinking;
    const Frame frame = run_->game().frame();
    events_.clear();
    run_->update(player_.input(context(), view_, run_->game().stack()), events_);
    signals_->publish(frame, events_);

    const Stack& stack = run_->game().stack();
    view_.update(stack, &context().sound());
    if (stack.start_frame() > 0 && stack.frame() != frame) {
        play_countdown(context().sound(), stack.start_frame() - frame);
    }
    if (was_thinking && run_->advice() > PuzzleRun::Advice::Thinking) {
        context().sound().play(Sound::Hint);
    }
    frames_over_ = run_->game().is_over() ? frames_over_ + 1 : 0;
    if (frames_over_ == 1) finish();
}

void PuzzleScreen::finish() {
    if (run_->is_showing()) return;
    const bool is_won = run_->game().is_won();
    context().sound().play(is_won ? Sound::PuzzleSolved : Sound::Loss);
    if (const std::string& name = set_->progress_names[index_]; is_won && !name.empty()) {
        const auto mark = run_->had_help() ? PuzzleMark::SolvedWithHelp : PuzzleMark::Solved;
        context().progress().raise(name, static_cast<int>(mark));
    }
}

void PuzzleScreen::go_on() {
    context().sound().play(Sound::MenuConfirm);
    view_.clear();
    if (run_->is_showing()) {
        run_->undo();
        if (run_->game().is_over()) run_->retry();
    } else if (!run_->game().is_won()) {
        run_->retry();
    } else if (has_next()) {
        turn_to(set_->playable_from(index_ + 1));
    } else {
        context().pop();
    }
}

void PuzzleScreen::draw(Canvas& canvas) const {
    const Stack& stack = run_->game().stack();
    view_.draw(canvas, board_look(context()), stack);
    draw_hinted_swap(canvas);
    if (stack.start_frame() > 0) {
        draw_countdown(canvas, context().theme(), view_.well(),
                       stack.start_frame() - stack.frame());
    }
    draw_ending(canvas);
    draw_figures(canvas);
    draw_words(canvas);
}

void PuzzleScreen::draw_figures(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const PuzzleGame& game = run_->game();
    std::vector<HudItem> items;
    if (set_->size() > 1) {
        items.push_back({{"PUZZLE", "RÄTSEL"}, Text("{} / {}").with(index_ + 1, set_->size())});
    }
    if (const std::optional<int> left = game.moves_left()) {
        items.push_back({{"MOVES LEFT", "ZÜGE ÜBRIG"},
                         std::to_string(*left),
                         *left == 0 && !game.is_won() ? theme.bad : theme.accent});
    } else {
        items.push_back({{"SWAPS", "ZÜGE"}, std::to_string(game.swaps())});
    }
    if (game.type() == PuzzleType::Clear) {
        items.push_back(stop_item(theme, game.stack()));
        if (const Frame given = run_->puzzle().stop; given > 0) {
            items.back().gauge = std::min(1.F, static_cast<float>(game.stack().stop()) / given);
        }
        items.push_back(health_item(theme, game.stack()));
    }
    const Rect well = view_.well();
    draw_hud(canvas, theme, {well.x - puzzle_panel_gap - puzzle_panel_width, well.y - well_frame},
             puzzle_panel_width, set_->name, theme.accent, items);
}

void PuzzleScreen::draw_words(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const Rect well = view_.well();
    const Puzzle& puzzle = run_->puzzle();
    const Text goal =
        puzzle.help.empty() ? goal_of(puzzle) : Text("{}\n\n{}").with(goal_of(puzzle), puzzle.help);
    Point place{well.right() + puzzle_panel_gap, well.y - well_frame};
    place.y = 16 + draw_note(canvas, theme, place, {"GOAL", "ZIEL"}, theme.dim_text, goal, 350);
    if (const Remark remark = remark_on(*run_); !remark.words.empty()) {
        draw_note(canvas, theme, place, remark.label, remark.is_bad_news ? theme.bad : theme.good,
                  remark.words, well.bottom() + well_frame - place.y);
    }
}

void PuzzleScreen::draw_hinted_swap(Canvas& canvas) const {
    const Position at = run_->hinted_swap();
    if (!at.is_somewhere()) return;
    Rect pair = view_.place_of(at.cell(), run_->game().stack());
    pair.width *= 2;
    const Color color = context().theme().good.lighter(0.3F);
    const auto swing = static_cast<float>(std::sin(context().seconds() * 5));
    canvas.rounded_rect(pair, 10, color.faded(0.22F));
    canvas.rounded_outline(pair.inset(-7), 15, 9, black.faded(0.6F));
    canvas.rounded_outline(pair.inset(-5), 13, 5, color);
    for (const float side : {-1.F, 1.F}) {
        const Point tip = pair.centre() + Point{side * (pair.width / 2 + 20 + 3 * swing), 0};
        canvas.circle(tip, 13, black.faded(0.6F));
        draw_chevron(canvas, tip, 12, {-side, 0}, color);
    }
}

void PuzzleScreen::draw_ending(Canvas& canvas) const {
    const PuzzleGame& game = run_->game();
    if (!game.is_over() || run_->is_showing()) return;
    const Theme& theme = context().theme();
    if (game.is_won()) draw_confetti(canvas, theme, view_.well(), frames_over_);
    draw_banner(canvas, theme, view_.well(), banner_of(game.result()),
                game.is_won() ? theme.good : theme.bad, frames_over_);
}

Text PuzzleScreen::title() const {
    return set_->size() > 1 ? Text("{} {}").with(set_->name, index_ + 1) : set_->name;
}

std::vector<Hint> PuzzleScreen::hints() const {
    const Hint undo{undo_swap_key, {"Undo", "Zurücknehmen"}};
    const Hint retry{retry_puzzle_key, {"Retry", "Von vorn"}};
    const Hint show_me{show_me_key, {"Show me", "Zeigen"}};
    const Hint leave{Action::Pause, back_hint().label};
    const PuzzleGame& game = run_->game();
    if (run_->is_showing()) {
        return {{game.is_over() ? Action::Confirm : Action::Pause, {"My turn", "Selbst spielen"}},
                {show_me_key, {"Show it again", "Noch einmal zeigen"}}};
    }
    if (game.is_won()) {
        const Text next =
            has_next() ? Text{"Next puzzle", "Nächstes Rätsel"} : Text{"Done", "Fertig"};
        return {{Action::Confirm, next}, retry, leave};
    }
    if (game.is_over()) return {undo, retry, show_me, leave};
    std::vector<Hint> hints = player_.hints();
    // Its last is raising, which a puzzle does not have.
    hints.pop_back();
    hints.insert(hints.end(), {undo, retry, {puzzle_hint_key, {"Hint", "Tipp"}}, show_me, leave});
    return hints;
}

int PuzzleScreen::stage() const {
    return static_cast<int>(set_->name.in(Language::English).size());
}

void try_puzzle(Context& context, const Puzzle& puzzle, const Text& name) {
    context.push<PuzzleScreen>(std::make_shared<ShelfSet>(ShelfSet{name, {}, {{puzzle}}, {""}}), 0);
}

}  // namespace panelfall
