#include "game/app/app.hpp"

#include <utility>

#include "engine/formats/errors.hpp"
#include "game/view/background.hpp"
#include "game/view/easing.hpp"
#include "game/view/logo.hpp"

namespace panelfall {
namespace {

constexpr Seconds intro_length{logo_arrival_seconds + 0.6};
constexpr Seconds entering_length{0.16};

}  // namespace

void App::begin_with_intro() {
    phases_.enter(Phase::Intro);
    context_.sound().play(Sound::Logo);
}

void App::change_screens() {
    if (context_.changes_.empty() || phases_.is(Phase::Intro)) return;
    bool has_returned = false;
    bool was_covered = true;
    for (Context::Change& change : std::exchange(context_.changes_, {})) {
        for (std::size_t count = 0; count < change.pops && !screens_.empty(); ++count) {
            was_covered = !top()->is_overlay() || (has_returned && was_covered);
            top()->on_close();
            screens_.pop_back();
            has_returned = true;
        }
        if (change.pushed) {
            screens_.push_back(std::move(change.pushed));
            has_returned = false;
            was_covered = true;
        }
    }
    context_.save_changed_settings();
    needs_drawing_ = true;
    if (screens_.empty()) {
        if (!phases_.is(Phase::Closed)) phases_.enter(Phase::Closed);
        return;
    }
    // A screen that showed through a dialog is there already.
    if (was_covered) {
        phases_.enter(Phase::Entering);
    } else if (phases_.is(Phase::Entering)) {
        phases_.enter(Phase::Showing);
    }
    if (const auto tune = top()->tune()) context_.sound().play_music(*tune);
    if (has_returned) top()->on_return();
}

void App::step() {
    change_screens();
    UserInput& input = context_.input_;
    input.begin_frame();
    if (is_moving() || !context_.toasts_.all().empty() || input.pressed_anything() ||
        input.mouse().has_moved || input.mouse().wheel != 0) {
        needs_drawing_ = true;
    }
    if (is_moving()) context_.animation_time_ += frame_time;
    phases_.advance(frame_time);
    context_.toasts_.advance(frame_time);

    if (phases_.is(Phase::Intro)) {
        step_intro();
    } else if (top() != nullptr) {
        step_screen();
    }
    if (input.pressed(Shortcut{Key::F11})) context_.settings_.full_screen ^= true;
    context_.apply_settings();
    change_screens();
    devices().end_frame();
    needs_drawing_ = needs_drawing_ || is_moving();
}

void App::step_intro() {
    const UserInput& input = context_.input();
    const bool is_skipped = input.pressed(Shortcut{Key::Enter, PadInput::A}) ||
                            input.pressed(Action::Pause) || input.mouse().left.was_pressed;
    devices().keyboard.clear_until_released();
    if (is_skipped || phases_.time_in_phase() >= intro_length) phases_.enter(Phase::Entering);
}

void App::step_screen() {
    if (phases_.is(Phase::Entering) && phases_.time_in_phase() >= entering_length) {
        phases_.enter(Phase::Showing);
    }
    hint_bar_.take_click(context_.input_);
    try {
        top()->update();
    } catch (const FileError& error) {
        context_.report_problem(error.what());
    }
    // A held direction repeats, and a screen that is still may answer it.
    needs_drawing_ = needs_drawing_ || context_.input().holds_anything();
}

bool App::is_moving() const {
    return !phases_.is(Phase::Showing) || !top()->is_still();
}

void App::draw(Canvas& canvas, Viewport viewport) {
    needs_drawing_ = false;
    canvas.begin(viewport, context_.language());
    const Theme& theme = context_.theme();
    if (phases_.is(Phase::Intro) || screens_.empty()) {
        draw_background(canvas, theme, 0, context_.seconds());
        draw_logo(canvas, theme, layout_area.centre() - Point{0, 30}, 88,
                  static_cast<float>(phases_.time_in_phase().count()));
        return;
    }
    draw_screens(canvas);
    hint_bar_.draw(canvas, theme, context_.input(), context_.settings().bindings, top()->hints());
    context_.toasts_.draw(canvas, theme);
}

void App::draw_screens(Canvas& canvas) const {
    std::size_t lowest = screens_.size() - 1;
    while (lowest > 0 && screens_[lowest]->is_overlay()) --lowest;
    draw_background(canvas, context_.theme(), screens_[lowest]->stage(), context_.seconds());
    for (std::size_t index = lowest; index + 1 < screens_.size(); ++index) {
        screens_[index]->draw(canvas);
    }
    const float arrival =
        phases_.is(Phase::Entering)
            ? ease_out(static_cast<float>((phases_.time_in_phase() + frame_time) / entering_length))
            : 1;
    const auto fading = canvas.faded(arrival);
    const auto rising = canvas.translated({0, top()->is_overlay() ? 0 : 14 * (1 - arrival)});
    top()->draw(canvas);
}

void App::lose_focus() {
    context_.input_.let_go();
    needs_drawing_ = true;
    if (top() != nullptr) top()->on_focus_lost();
}

void App::close() {
    if (!phases_.is(Phase::Closed)) phases_.enter(Phase::Closed);
    context_.changes_.clear();
    context_.quit();
    change_screens();
}

std::string App::window_title() const {
    const Text title = top() == nullptr ? Text() : top()->title();
    return title.empty() ? "Panelfall" : "Panelfall - " + title.in(context_.language());
}

}  // namespace panelfall
