#pragma once

#include <deque>
#include <optional>

#include "engine/search/cpu/evaluation.hpp"
#include "engine/search/cpu/skill.hpp"

namespace panelfall {

using Plan = std::vector<Move>;

/// A beam search over moves that can be put down and taken up again. Moves differ in length, so
/// positions compete with those of about the same frame, rather than of the same depth.
class Planner {
public:
    /// `hint` is tried whatever else is. `salt` decides between plans that are nearly equal.
    void begin(const Rehearsal& start, const Skill& skill, int nodes, const Plan& hint,
               std::uint64_t salt);
    /// Goes on until about this many more moves have been tried.
    void think(int nodes);
    /// Thinks to the end. The plan is never empty.
    Plan finish();

    [[nodiscard]] const Rehearsal& start() const { return positions_.front().rehearsal; }

private:
    /// A move that has been tried and judged.
    struct Node {
        Move move;
        /// The position that it was made in.
        int parent = 0;
        int score = 0;
        Appraisal appraisal;
        /// How much of the hint it has followed, or -1 once it has left it.
        int hint_step = -1;
    };
    /// A node that has been searched from.
    struct Position {
        Node node;
        Rehearsal rehearsal;
    };

    bool expand_next();
    void open_next_stage();
    void expand(const Node& node);
    void try_move(int parent, const Move& move, int hint_step);

    Skill skill_;
    std::optional<Evaluation> evaluation_;
    Plan hint_;
    std::uint64_t salt_ = 0;
    /// Not a vector, which would copy megabytes within one frame as it grew.
    std::deque<Position> positions_;
    /// The nodes by when their move ends. The last stage holds whole plans.
    std::vector<std::vector<Node>> stages_;
    int stage_ = 0;
    std::size_t next_node_ = 0;
    std::vector<std::uint64_t> outcomes_in_stage_;
    std::vector<Move> moves_;
    int budget_ = 0;
    int stage_budget_ = 0;
    int allowed_ = 0;
    int tried_ = 0;
};

}  // namespace panelfall
