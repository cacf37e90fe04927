#include "game/screens/lessons/lesson_run.hpp"

#include <utility>

#include "engine/formats/board_text.hpp"

namespace panelfall {
namespace {

Stack lesson_stack(const Lesson& lesson) {
    PlayerSetup player{Level::modern(1)};
    if (lesson.board.empty()) return {StackOptions{.seed = 12, .countdown = false}, player};

    // Three seconds to find and make a swap during a clear, or once a slab has shown its colours.
    if (lesson.solution.back().during_match > 0) {
        if (lesson.goal.slabs_broken == 0) player.level.flash = 135;
        player.level.garbage_hover = 180;
    }
    GivenRows garbage;
    garbage.push_back(lesson.garbage_row);
    Stack stack(parse_board(lesson.board), player, Supply({}, garbage));
    stack.place_cursor({Row{4}, Column{2}});
    return stack;
}

}  // namespace

LessonRun::LessonRun(const Lesson& lesson) : lesson_(&lesson), stack_(lesson_stack(lesson)) {}

const EventLog& LessonRun::step(Input input) {
    events_.clear();
    if (outcome_ != Outcome::Open) return events_;
    if (swaps_left() == 0) input.code &= ~key::swap;
    stack_.step(input, events_);

    if (const Position swap = stack_.pending_swap(); swap.is_somewhere()) {
        has_strayed_ = next_swap() == nullptr || next_swap()->at != swap;
        ++swaps_;
    }
    count_feats();
    outcome_ = judge();
    return events_;
}

std::optional<int> LessonRun::swaps_left() const {
    if (lesson_->solution.empty()) return std::nullopt;
    return static_cast<int>(lesson_->solution.size()) - swaps_;
}

std::optional<Position> LessonRun::suggested_swap() const {
    const LessonSwap* swap = next_swap();
    if (swap == nullptr || outcome_ != Outcome::Open) return std::nullopt;
    const bool is_time = swap->during_match == 0 ? stack_.is_at_rest()
                                                 : matches_ >= swap->during_match &&
                                                       stack_.grid().matched_slab_cells().empty();
    return is_time ? std::optional(swap->at) : std::nullopt;
}

Input LessonRun::demonstration() const {
    constexpr Frame pace = 20;
    if (stack_.frame() < pace) return {};
    if (feats_.rows_raised < lesson_->goal.rows_raised) return {key::raise};
    const std::optional<Position> target = suggested_swap();
    if (!target || stack_.frame() % pace != 0) return {};
    const Position cursor = stack_.cursor().position();
    if (cursor.row != target->row) return {cursor.row < target->row ? key::up : key::down};
    if (cursor == *target) return {key::swap};
    return {cursor.column < target->column ? key::right : key::left};
}

const LessonSwap* LessonRun::next_swap() const {
    return has_strayed_ || swaps_left().value_or(0) == 0 ? nullptr : &lesson_->solution[swaps_];
}

void LessonRun::count_feats() {
    feats_.chain = std::max(feats_.chain, stack_.chain());
    is_row_raised_ = is_row_raised_ || (stack_.is_raising() && stack_.rise() < rise_steps);
    for (const Event& event : events_) {
        if (event.type == Event::Type::MatchStarted) {
            ++matches_;
            feats_.largest_match = std::max(feats_.largest_match, event.value);
        } else if (event.type == Event::Type::SlabsTurned) {
            ++feats_.slabs_broken;
        } else if (event.type == Event::Type::RowAdded && std::exchange(is_row_raised_, false)) {
            ++feats_.rows_raised;
        }
    }
}

LessonRun::Outcome LessonRun::judge() const {
    if (stack_.has_lost()) return Outcome::Failed;
    if (!stack_.is_at_rest()) return Outcome::Open;
    if (feats_.include(lesson_->goal)) return Outcome::Passed;
    if (lesson_->solution.empty() || (swaps_left() > 0 && matches_ == 0)) return Outcome::Open;
    const bool kept_to_solution = !has_strayed_ && lesson_->solution.back().during_match > 0;
    return kept_to_solution ? Outcome::TooLate : Outcome::Failed;
}

}  // namespace panelfall
