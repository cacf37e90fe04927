#pragma once

#include <initializer_list>
#include <string>

#include "engine/formats/board_text.hpp"
#include "engine/formats/trace.hpp"
#include "engine/rules/stack.hpp"

namespace panelfall {

using Rows = std::initializer_list<std::string_view>;

inline std::string picture(Rows rows) {
    std::string text;
    for (const std::string_view row : rows) text.append(row) += '\n';
    return text;
}

/// A stack to try rules on, which remembers what happened and what it sent.
/// At level 5 a swap asked for on frame f starts on f + 1 and can match on f + 5.
class Table {
public:
    explicit Table(const Stack& start) : stack(start) {}
    Table(Rows rows, RuleSet rules = RuleSet::Cascade, const Level& level = Level::modern(5))
        : stack(parse_board(picture(rows), rules), {level}) {
        wait(2);
    }

    void step(Input input = {}) {
        EventLog log;
        stack.step(input, log);
        while (stack.has_garbage_to_send()) {
            const Piece piece = stack.send(log);
            sent += std::to_string(piece.width()) + "x" + std::to_string(piece.height()) +
                    (piece.is_metal() ? "m " : " ");
        }
        for (const Event& event : log) events.emplace_back(stack.frame() - 1, event);
    }
    void wait(Frame frames, Input input = {}) {
        for (; frames > 0; --frames) step(input);
    }
    /// Plays up to and including that frame.
    void play_through(Frame frame) { wait(frame + 1 - stack.frame()); }
    /// Returns whether the swap was allowed.
    bool swap(Row row, Column column) {
        stack.place_cursor({row, column});
        step({key::swap});
        return stack.pending_swap().is_somewhere();
    }
    void settle() {
        do {
            step();
        } while (!stack.is_at_rest() || !stack.grid().combos().empty() ||
                 !stack.outgoing().empty() || stack.grid().has_falling_slab());
    }
    void swap_and_settle(Row row, Column column) {
        swap(row, column);
        settle();
    }

    [[nodiscard]] std::string board() const { return board_text(stack.grid()); }
    /// The board with each block as the letter of its phase.
    [[nodiscard]] std::string phases() const {
        std::string text;
        for (int row = stack.grid().occupied().top_row(); row >= 1; --row) {
            for (int column = 1; column <= board_columns; ++column) {
                const Cell cell(Row{row}, Column{column});
                text +=
                    stack.grid().occupied().contains(cell) ? phase_letter(stack.grid(), cell) : '.';
            }
            text += '\n';
        }
        return text;
    }
    [[nodiscard]] std::vector<Frame> frames_of(Event::Type type) const {
        std::vector<Frame> frames;
        for (const auto& [frame, event] : events) {
            if (event.type == type) frames.push_back(frame);
        }
        return frames;
    }
    [[nodiscard]] std::vector<int> values_of(Event::Type type) const {
        std::vector<int> values;
        for (const auto& [frame, event] : events) {
            if (event.type == type) values.push_back(event.value);
        }
        return values;
    }

    Stack stack;
    std::vector<std::pair<Frame, Event>> events;
    /// Such as "6x2 3x1 6x1m ".
    std::string sent;
};

/// A stack from a seed, with no countdown.
inline Table dealt(const Level& level = Level::modern(5), InputMethod method = InputMethod::Keys,
                   bool countdown = false) {
    return Table(Stack({.seed = 1, .countdown = countdown}, {level, method}));
}

}  // namespace panelfall
