#pragma once

#include <algorithm>
#include <bit>

#include "engine/rules/input.hpp"

namespace panelfall {

inline constexpr int default_repeat_delay = 10;
inline constexpr int max_repeat_delay = 255;

/// The cursor of two cells, named by the left one, or the pointer's one cell.
class Cursor {
public:
    explicit Cursor(int repeat_delay = default_repeat_delay)
        : repeat_delay_(static_cast<std::uint8_t>(repeat_delay)) {}

    [[nodiscard]] Position position() const { return position_; }
    /// The highest row that it may be on.
    [[nodiscard]] int ceiling() const { return ceiling_; }
    [[nodiscard]] int repeat_delay() const { return repeat_delay_; }

    void place(Position position) { position_ = position; }
    void set_ceiling(int row) { ceiling_ = static_cast<std::int8_t>(row); }
    void pull_under_ceiling() {
        if (position_.row > ceiling_) position_.row = ceiling_;
    }

    /// Notes which direction keys are held, and returns the one that moves it now, if any.
    std::uint8_t hold(Input input) {
        if (!input.holds(key::directions)) return direction_ = 0;
        const auto direction = std::bit_floor<std::uint8_t>(input.code & key::directions);
        if (direction != direction_) {
            direction_ = direction;
            frames_to_repeat_ = repeat_delay_;
            return direction;
        }
        if (frames_to_repeat_ <= 1) return direction;
        --frames_to_repeat_;
        return 0;
    }

    void move(std::uint8_t direction) {
        const int rows = (direction == key::up ? 1 : 0) - (direction == key::down ? 1 : 0);
        const int columns = (direction == key::right ? 1 : 0) - (direction == key::left ? 1 : 0);
        position_ = {Row{std::clamp<int>(position_.row + rows, 1, ceiling_)},
                     Column{std::clamp(position_.column + columns, 1, board_columns - 1)}};
    }

    void follow_new_row() {
        ceiling_ = visible_rows;
        if (position_.is_somewhere() && position_.row < ceiling_) ++position_.row;
    }

    bool operator==(const Cursor&) const = default;

private:
    Position position_{Row{7}, Column{3}};
    std::int8_t ceiling_ = visible_rows - 1;
    std::uint8_t repeat_delay_;
    std::uint8_t direction_ = 0;
    std::uint8_t frames_to_repeat_ = 0;
};

}  // namespace panelfall
