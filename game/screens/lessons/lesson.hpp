#pragma once

#include <string_view>
#include <vector>

#include "engine/rules/stack.hpp"
#include "game/view/text.hpp"

namespace panelfall {

struct LessonSwap {
    Position at;
    /// It is made while this match, counted from 1, clears. With 0 it is made at rest.
    int during_match = 0;
};

/// What a player has done in a lesson, or the least that they must do.
struct Feats {
    int largest_match = 0;
    int chain = 0;
    int slabs_broken = 0;
    int rows_raised = 0;

    [[nodiscard]] bool include(const Feats& goal) const {
        return largest_match >= goal.largest_match && chain >= goal.chain &&
               slabs_broken >= goal.slabs_broken && rows_raised >= goal.rows_raised;
    }
};

struct Lesson {
    /// Progress is stored under it, so it never changes.
    std::string_view id;
    Text title;
    Text explanation;
    Text task;
    Text afterword;
    /// As `parse_board` reads it. Without one, a rising stack is dealt.
    std::string_view board;
    Feats goal;
    /// The player has as many swaps as this takes, and may find another way.
    std::vector<LessonSwap> solution{};
    /// What a slab turns into.
    ColourRow garbage_row = colourless_row;
};

[[nodiscard]] const std::vector<Lesson>& all_lessons();

}  // namespace panelfall
