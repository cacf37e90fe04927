#include "game/screens/lessons/lesson_screen.hpp"

#include <cmath>

#include "engine/play/signals.hpp"
#include "game/screens/lessons/lessons.hpp"
#include "game/view/board/banners.hpp"
#include "game/view/look.hpp"
#include "game/widgets/board_look.hpp"

namespace panelfall {
namespace {

constexpr Shortcut lesson_retry{Key::R, PadInput::Select};
constexpr Shortcut lesson_show{Key::M, PadInput::Y};
constexpr Rect lesson_card{390, 52, 530, 596};
constexpr Rect lesson_task_box{414, 356, 482, 196};

Button lesson_retry_button() {
    return {{414, 572, 230, 52}, {"Start again", "Von vorn"}};
}

}  // namespace

LessonScreen::LessonScreen(Context& context, std::size_t index)
    : Screen(context),
      index_(index),
      lesson_(all_lessons().at(index)),
      run_(lesson_),
      phases_(Phase::Trying, {{Phase::Trying, Phase::Trying},
                              {Phase::Trying, Phase::Watching},
                              {Phase::Trying, Phase::Rewinding},
                              {Phase::Trying, Phase::Passed},
                              {Phase::Watching, Phase::Trying},
                              {Phase::Watching, Phase::Watching},
                              {Phase::Watching, Phase::Rewinding},
                              {Phase::Rewinding, Phase::Trying},
                              {Phase::Rewinding, Phase::Watching},
                              {Phase::Passed, Phase::Trying}}),
      signals_(std::make_unique<Signals>()) {
    view_.listen(*signals_);
}

LessonScreen::~LessonScreen() = default;

void LessonScreen::update() {
    const UserInput& input = context().input();
    // Not Back, because pad B swaps.
    const bool is_passed = phases_.is(Phase::Passed);
    if (input.pressed(Action::Pause)) {
        context().sound().play(Sound::MenuBack);
        context().pop();
        return;
    }
    phases_.advance(frame_time);

    const bool wants_onward = onward_button().clicked(input);
    if (input.pressed(lesson_retry) || lesson_retry_button().clicked(input)) {
        remark_ = {};
        restart(Phase::Trying);
    } else if (is_passed) {
        if (wants_onward || input.pressed(Action::Confirm)) go_on();
    } else if (wants_onward || input.pressed(lesson_show)) {
        remark_ = {"Watch the cursor.", "Achte auf den Cursor."};
        restart(Phase::Watching);
    } else if (!phases_.is(Phase::Rewinding)) {
        play_frame();
    } else if (phases_.time_in_phase() >= Seconds{0.9}) {
        restart(Phase::Trying);
    }
    view_.update(run_.stack(), &context().sound());
}

std::vector<Hint> LessonScreen::hints() const {
    if (phases_.is(Phase::Passed)) {
        return {{Action::Confirm, onward_button().label},
                {lesson_retry, lesson_retry_button().label},
                {Action::Pause, back_hint().label}};
    }
    std::vector<Hint> hints = player_.hints();
    const bool can_raise = lesson_.board.empty();
    hints.erase(hints.begin() + (can_raise ? 0 : 2));
    hints.push_back({lesson_retry, lesson_retry_button().label});
    hints.push_back({lesson_show, onward_button().label});
    hints.push_back({Action::Pause, back_hint().label});
    return hints;
}

Button LessonScreen::onward_button() const {
    Text label{"Show me", "Zeig es mir"};
    if (phases_.is(Phase::Passed)) {
        label = is_last() ? Text{"Finish", "Fertig"} : Text{"Next lesson", "Nächste Lektion"};
    }
    return {{666, 572, 230, 52}, label};
}

void LessonScreen::restart(Phase phase) {
    run_ = LessonRun(lesson_);
    player_ = HumanPlayer();
    view_.clear();
    phases_.enter(phase);
    context().sound().play(Sound::Undo);
}

void LessonScreen::play_frame() {
    const Input keys = phases_.is(Phase::Watching) ? run_.demonstration()
                                                   : player_.input(context(), view_, run_.stack());
    const Frame frame = run_.stack().frame();
    signals_->publish(frame, run_.step(keys));
    if (run_.outcome() != LessonRun::Outcome::Open) conclude();
}

void LessonScreen::conclude() {
    if (phases_.is(Phase::Watching)) {
        remark_ = {"Your turn.", "Jetzt du."};
    } else if (run_.outcome() == LessonRun::Outcome::Passed) {
        context().progress().raise(progress_name(lesson_));
        context().sound().play(is_last() ? Sound::Win : Sound::PuzzleSolved);
        phases_.enter(Phase::Passed);
        return;
    } else {
        context().sound().play(Sound::MenuRefused);
        remark_ = run_.outcome() == LessonRun::Outcome::TooLate
                      ? Text{"A little too late. Again!", "Etwas zu spät. Noch mal!"}
                      : Text{"Not quite. Try again!", "Nicht ganz. Noch mal!"};
    }
    phases_.enter(Phase::Rewinding);
}

void LessonScreen::go_on() {
    context().sound().play(Sound::MenuConfirm);
    if (is_last()) {
        context().pop();
    } else {
        context().replace<LessonScreen>(index_ + 1);
    }
}

void LessonScreen::draw(Canvas& canvas) const {
    BoardLook look = board_look(context());
    look.combo_overlay = lesson_.goal.chain > 0;
    view_.draw(canvas, look, run_.stack());
    draw_suggestion(canvas);
    draw_card(canvas);
    draw_task(canvas);
    lesson_retry_button().draw(canvas, context());
    onward_button().draw(canvas, context(), phases_.is(Phase::Passed));
    if (phases_.is(Phase::Passed)) {
        const auto age = static_cast<Frame>(phases_.time_in_phase() / frame_time);
        draw_confetti(canvas, context().theme(), view_.well(), age);
    }
}

void LessonScreen::draw_suggestion(Canvas& canvas) const {
    const std::optional<Position> swap = run_.suggested_swap();
    if (!swap) return;
    const Color color = context().theme().accent;
    const auto pulse = static_cast<float>(std::sin(context().seconds() * 5));
    Rect pair = view_.place_of(swap->cell(), run_.stack());
    pair.width *= 2;
    canvas.rounded_outline(pair.inset(-6 - pulse), 14, 7, black.faded(0.6F));
    canvas.rounded_outline(pair.inset(-5 - pulse), 13, 5, color);

    const Point tip{pair.centre().x, pair.y - 12 - 4 * pulse};
    canvas.polygon({tip + Point{0, 4}, tip + Point{-18, -20}, tip + Point{18, -20}},
                   black.faded(0.6F));
    canvas.polygon({tip, tip + Point{-14, -18}, tip + Point{14, -18}}, color);
}

void LessonScreen::draw_card(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const float left = lesson_task_box.x;
    const std::vector<Lesson>& lessons = all_lessons();
    draw_panel(canvas, theme, lesson_card);
    canvas.text(Text{"Lesson {} of {}", "Lektion {} von {}"}.with(index_ + 1, lessons.size()),
                {left, 88}, {.size = 19, .color = theme.dim_text});
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        const Point centre{
            lesson_task_box.right() + 14 - 22 * static_cast<float>(lessons.size() - i), 88};
        const bool is_passed = context().progress().of(progress_name(lessons[i])) > 0;
        const Color open = i == index_ ? theme.accent : theme.panel_edge;
        const float size = i == index_ ? 18 : 13;
        canvas.rounded_rect(Rect::around(centre, size, size), 4, is_passed ? theme.good : open);
    }
    canvas.text(lesson_.title, {left, 138},
                {.size = 40, .color = theme.text, .max_width = lesson_task_box.width});
    canvas.paragraph(lesson_.explanation, {left, 178}, lesson_task_box.width,
                     {.size = 23, .color = theme.text, .weight = Weight::Medium});
}

void LessonScreen::draw_task(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const bool is_passed = phases_.is(Phase::Passed);
    const Color color = is_passed ? theme.good : theme.accent;
    const Rect inside = lesson_task_box.inset(18);
    canvas.rounded_rect(lesson_task_box, 14, color.faded(0.1F));
    canvas.rounded_outline(lesson_task_box, 14, 2, color.faded(0.7F));

    Text heading = remark_.empty() ? Text{"Your task", "Deine Aufgabe"} : remark_;
    if (is_passed) heading = {"Well done!", "Gut gemacht!"};
    canvas.text(heading, {inside.x, inside.y + 12}, {.size = 25, .color = color, .max_width = 320});
    if (const auto swaps = run_.swaps_left(); swaps && !is_passed) {
        canvas.text(Text{"Swaps: {}", "Züge: {}"}.with(*swaps), {inside.right(), inside.y + 13},
                    {.size = 19, .color = theme.dim_text, .align = Align::Right});
    }
    canvas.paragraph(is_passed ? lesson_.afterword : lesson_.task, {inside.x, inside.y + 38},
                     inside.width, {.size = 22, .color = theme.text});
}

}  // namespace panelfall
