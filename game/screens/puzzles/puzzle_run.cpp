#include "game/screens/puzzles/puzzle_run.hpp"

namespace panelfall {
namespace {

constexpr std::size_t most_undos = 1000;
/// Some ten seconds.
constexpr std::uint64_t advice_positions = 20'000'000;
/// A player whose swaps have spoilt the board should hear so soon.
constexpr std::uint64_t spoilt_board_positions = 500'000;

// The solver's keys are too quick to follow, so time stands still after each.
constexpr Frame opening_pause = 30;
constexpr Frame pause_after_move = 6;
constexpr Frame pause_before_swap = 24;

}  // namespace

PuzzleRun::PuzzleRun(Puzzle puzzle) : puzzle_(std::move(puzzle)), game_(puzzle_) {}

void PuzzleRun::update(Input input, EventSink events) {
    if (const Answer* answer = solver_ ? solver_->answer() : nullptr) take_answer(Answer(*answer));
    if (showing_) return showing_->step(events);
    input.code &= ~key::raise;
    if (input != Input{}) is_held_ = false;
    if (!is_held_) play(input, events);
}

void PuzzleRun::play(Input input, EventSink events) {
    if (!input.holds(key::swap)) {
        game_.step(input, events);
    } else {
        const PuzzleGame before = game_;
        game_.step(input, events);
        if (game_.swaps() > before.swaps()) {
            if (before_swaps_.size() == most_undos) before_swaps_.pop_front();
            before_swaps_.push_back(before);
            forget_advice();
        }
    }
    if (game_.is_over() && question_ == Question::Hint) forget_advice();
}

void PuzzleRun::Showing::step(EventSink events) {
    if (pause > 0 && --pause > 0) return;
    const Input input = next < keys.size() ? keys[next++] : Input{};
    const Input pressed{static_cast<std::uint8_t>(input.code & ~game.stack().last_input().code)};
    game.step(input, events);
    if (pressed.holds(key::directions)) pause = pause_after_move;
    if (pressed.holds(key::swap)) pause = pause_before_swap;
}

void PuzzleRun::hold() {
    const bool has_clock =
        game_.type() == PuzzleType::Clear && game_.waits_for() == StartTiming::Immediately;
    is_held_ = !game_.is_over() && (has_clock || !game_.is_at_rest());
}

void PuzzleRun::undo() {
    if (showing_) {
        showing_.reset();
        hold();
    } else if (can_undo()) {
        go_back_to(before_swaps_.back());
        before_swaps_.pop_back();
        hold();
    }
}

void PuzzleRun::retry() {
    before_swaps_.clear();
    go_back_to(PuzzleGame(puzzle_));
}

void PuzzleRun::go_back_to(const PuzzleGame& game) {
    game_ = game;
    showing_.reset();
    is_held_ = false;
    forget_advice();
}

void PuzzleRun::forget_advice() {
    solver_.reset();
    advice_ = Advice::None;
}

void PuzzleRun::ask_for_hint() {
    if (!showing_ && !game_.is_over() && !solver_) ask(Question::Hint);
}

void PuzzleRun::ask_for_solution() {
    if (showing_ || game_.is_over() || game_.swaps() == 0) return show_from_start();
    ask(Question::SolutionFromHere);
}

void PuzzleRun::show_from_start() {
    const PuzzleGame start(puzzle_);
    PuzzleGame recorded = start;
    recorded.play(puzzle_.solution);
    recorded.is_won() ? show(start, puzzle_.solution) : ask(Question::SolutionFromStart);
}

void PuzzleRun::show(const PuzzleGame& from, const std::vector<Input>& keys) {
    forget_advice();
    showing_ = Showing{from, keys, 0, opening_pause};
    had_help_ = true;
}

void PuzzleRun::ask(Question question) {
    const PuzzleGame from = question == Question::SolutionFromStart ? PuzzleGame(puzzle_) : game_;
    const bool is_untouched = from.swaps() == 0;
    const auto keep_going = [is_untouched](const SolveProgress& progress) {
        const bool is_spoilt = progress.none_at_rest && !is_untouched;
        return progress.positions < (is_spoilt ? spoilt_board_positions : advice_positions);
    };
    solver_.emplace(from, SolveOptions{.keep_going = keep_going});
    asked_from_ = from;
    question_ = question;
    advice_ = Advice::Thinking;
    hold();
}

void PuzzleRun::take_answer(const Answer& answer) {
    forget_advice();
    if (answer.status != SolveStatus::Solved) {
        if (question_ == Question::SolutionFromHere) return show_from_start();
        advice_ = answer.impossible                          ? Advice::CannotWin
                  : answer.status == SolveStatus::NoneAtRest ? Advice::NoneAtRest
                                                             : Advice::NothingFound;
    } else if (question_ != Question::Hint) {
        show(asked_from_, answer.keys);
    } else if (answer.swaps.empty()) {
        is_held_ = false;
    } else {
        had_help_ = true;
        advice_ = answer.fewest_at_rest ? Advice::Swap : Advice::TimedSwap;
        hinted_swap_ = answer.swaps.front().at;
        hinted_length_ = static_cast<int>(answer.swaps.size());
        // The hint is for the board as it will lie.
        if (answer.fewest_at_rest && !game_.is_at_rest()) is_held_ = false;
    }
}

Position PuzzleRun::hinted_swap() const {
    const bool is_ready =
        advice_ == Advice::TimedSwap || (advice_ == Advice::Swap && game_.is_at_rest());
    const bool has_risen =
        game_.stack().tally().rows_added != asked_from_.stack().tally().rows_added;
    return is_ready && !has_risen ? hinted_swap_ : Position();
}

void PuzzleRun::wait_for_solver() const {
    if (solver_) solver_->wait();
}

}  // namespace panelfall
