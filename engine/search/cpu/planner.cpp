#include "engine/search/cpu/planner.hpp"

namespace panelfall {
namespace {

/// Below any plan that lives. Among those that lose, the latest is best.
constexpr int lost_score = -1'000'000;
constexpr int lost_frame_score = 100;
constexpr int whole = 10'000;
/// The salt's share of a score. It is large at first, so that equal players open differently.
constexpr int salt_bits = 3;
constexpr int opening_salt_bits = 9;
constexpr int opening_swaps = 4;

}  // namespace

void Planner::begin(const Rehearsal& start, const Skill& skill, int nodes, const Plan& hint,
                    std::uint64_t salt) {
    skill_ = skill;
    hint_ = hint;
    salt_ = salt;
    evaluation_.emplace(skill.weights, start);
    stages_.resize(skill.stages + 1);
    for (std::vector<Node>& stage : stages_) stage.clear();
    budget_ = nodes;
    stage_ = stage_budget_ = allowed_ = tried_ = 0;
    next_node_ = 0;
    outcomes_in_stage_.clear();

    Rehearsal at_rest = start;
    const Node root{
        .move = Move::wait(0), .appraisal = evaluation_->appraise(at_rest), .hint_step = 0};
    positions_.clear();
    positions_.push_back({root, start});
    stages_.front().push_back(root);
}

void Planner::think(int nodes) {
    allowed_ += nodes;
    while (tried_ < allowed_ && expand_next()) {
    }
}

Plan Planner::finish() {
    while (expand_next()) {
    }
    const std::vector<Node>& plans = stages_.back();
    const Node* node = &*std::max_element(
        plans.begin(), plans.end(), [](const Node& a, const Node& b) { return a.score < b.score; });
    Plan plan;
    // The first two positions are the start itself.
    for (; node->parent != 0; node = &positions_[node->parent].node) plan.push_back(node->move);
    std::reverse(plan.begin(), plan.end());
    return plan;
}

bool Planner::expand_next() {
    while (stage_ + 1 < std::ssize(stages_)) {
        const std::vector<Node>& nodes = stages_[stage_];
        const bool has_budget = tried_ < stage_budget_ || outcomes_in_stage_.size() < 2;
        if (next_node_ == nodes.size() || !has_budget) {
            open_next_stage();
            continue;
        }
        const Node& node = nodes[next_node_++];
        const std::uint64_t outcome = node.appraisal.outcome;
        if (std::count(outcomes_in_stage_.begin(), outcomes_in_stage_.end(), outcome) > 0) continue;
        outcomes_in_stage_.push_back(outcome);
        expand(node);
        return true;
    }
    return false;
}

void Planner::open_next_stage() {
    ++stage_;
    next_node_ = 0;
    outcomes_in_stage_.clear();
    const int stages_left = static_cast<int>(stages_.size()) - 1 - stage_;
    if (stages_left == 0) return;
    stage_budget_ = tried_ + (budget_ - tried_) / stages_left;
    std::stable_sort(
        stages_[stage_].begin(), stages_[stage_].end(), [](const Node& a, const Node& b) {
            return std::pair(a.hint_step >= 0, a.score) > std::pair(b.hint_step >= 0, b.score);
        });
}

void Planner::expand(const Node& node) {
    const int index = static_cast<int>(positions_.size());
    positions_.push_back({node, positions_[node.parent].rehearsal});
    Rehearsal& rehearsal = positions_.back().rehearsal;
    rehearsal.perform(node.move);
    const Stack& stack = rehearsal.stack();

    moves_.clear();
    int hint_step = node.hint_step;
    const auto is_past = [&](const Move& move) {
        return move.kind == Move::Kind::Wait && move.until <= stack.frame();
    };
    while (hint_step >= 0 && hint_step < std::ssize(hint_) && is_past(hint_[hint_step])) {
        ++hint_step;
    }
    const bool has_hint = hint_step >= 0 && hint_step < std::ssize(hint_);
    if (has_hint) moves_.push_back(hint_[hint_step]);
    moves_.push_back(Move::wait(stack.frame() + skill_.stage_length()));
    if (!stack.is_counting_down()) {
        if (stack.is_at_rest() && !stack.grid().is_topped_out()) moves_.push_back(Move::raise());
        find_moves(stack, skill_.sight, moves_);
    }
    for (const Move& move : moves_) {
        try_move(index, move, has_hint && &move == moves_.data() ? hint_step + 1 : -1);
    }
}

void Planner::try_move(int parent, const Move& move, int hint_step) {
    ++tried_;
    const Position& from = positions_[parent];
    Rehearsal rehearsal = from.rehearsal;
    if (!rehearsal.perform(move)) return;

    Node node{.move = move, .parent = parent, .appraisal = {}, .hint_step = hint_step};
    const Frame elapsed = rehearsal.frame() - start().frame();
    if (rehearsal.stack().has_lost()) {
        node.score = lost_score + lost_frame_score * (from.rehearsal.frame() - start().frame());
        return stages_.back().push_back(node);
    }
    const Frame duration = rehearsal.frame() - from.rehearsal.frame();
    node.appraisal = evaluation_->appraise(rehearsal);
    const Weights& weights = skill_.weights;
    const int gain = node.appraisal.worth - from.node.appraisal.worth - weights.frame * duration;
    const int share = std::max(whole - weights.impatience * (elapsed - duration), 0);
    const int bits = start().stack().tally().swaps < opening_swaps ? opening_salt_bits : salt_bits;
    const auto whim = (node.appraisal.outcome ^ salt_) * 0x9E3779B97F4A7C15 >> (64 - bits);
    node.score = from.node.score + gain * share / whole + static_cast<int>(whim);

    const int last = static_cast<int>(stages_.size()) - 1;
    const int stage = std::clamp(elapsed / skill_.stage_length(), stage_ + 1, last);
    stages_[node.appraisal.is_blind ? last : stage].push_back(node);
}

}  // namespace panelfall
