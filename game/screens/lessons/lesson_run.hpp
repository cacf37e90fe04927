#pragma once

#include <optional>

#include "game/screens/lessons/lesson.hpp"

namespace panelfall {

/// One attempt at a lesson.
class LessonRun {
public:
    enum class Outcome : std::uint8_t { Open, Passed, Failed, TooLate };

    explicit LessonRun(const Lesson& lesson);

    /// Plays a frame, and returns what happened in it. With no swaps left, the swap key does
    /// nothing.
    const EventLog& step(Input input);

    [[nodiscard]] const Stack& stack() const { return stack_; }
    /// It is decided when the board is at rest.
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    /// Nothing if there is no limit.
    [[nodiscard]] std::optional<int> swaps_left() const;
    /// The solution's next swap, once it is time for it, if the player has kept to the solution.
    [[nodiscard]] std::optional<Position> suggested_swap() const;
    /// The keys with which an unhurried player would follow the suggestions.
    [[nodiscard]] Input demonstration() const;

private:
    [[nodiscard]] const LessonSwap* next_swap() const;
    void count_feats();
    [[nodiscard]] Outcome judge() const;

    const Lesson* lesson_;
    Stack stack_;
    EventLog events_;
    Feats feats_;
    int matches_ = 0;
    int swaps_ = 0;
    bool has_strayed_ = false;
    bool is_row_raised_ = false;
    Outcome outcome_ = Outcome::Open;
};

}  // namespace panelfall
