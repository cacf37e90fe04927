#include "engine/search/cpu/coach.hpp"

namespace panelfall {
namespace {

constexpr Frame coach_reaction = 12;
constexpr Frame coach_press_gap = 6;
constexpr Frame frames_per_study = 600;
/// Starts are tried this far apart, or further if there would be more of them than `most_starts`.
constexpr Frame start_gap = 4;
constexpr int most_starts = 20;
/// More than the longest fall, hover included.
constexpr Frame fall_frames = 64;
constexpr Frame longest_demonstration = 600;

int plain_combos(const Stack& stack) {
    const Combos& combos = stack.grid().combos();
    return static_cast<int>(std::count_if(
        combos.begin(), combos.end(), [](const Combo& combo) { return combo.cascades() == 0; }));
}

/// The inputs with which a person makes one swap.
std::vector<Input> inputs_for_swap(const Stack& stack, Position left) {
    std::vector<Input> inputs;
    if (stack.input_method() == InputMethod::Pointer) {
        inputs.resize(coach_press_gap);
        inputs.resize(2 * coach_press_gap, Input::pointer(left));
        inputs.push_back(Input::pointer(Position(left.cell().right())));
        return inputs;
    }
    const auto tap = [&](std::uint8_t key, int times) {
        for (int i = 0; i < times; ++i) {
            inputs.resize(inputs.size() + coach_press_gap - 1);
            inputs.push_back({key});
        }
    };
    const Position cursor = stack.cursor().position();
    tap(left.row > cursor.row ? key::up : key::down, std::abs(left.row - cursor.row));
    tap(left.column > cursor.column ? key::right : key::left,
        std::abs(left.column - cursor.column));
    tap(key::swap, 1);
    return inputs;
}

/// What a better line has to do: a link with these cascades, between these frames.
struct Goal {
    int cascades = 0;
    Frame earliest = 0;
    Frame latest = 0;

    [[nodiscard]] bool is_met_by(const Event& event, Frame frame) const {
        return event.type == Event::Type::ComboExtended && event.value == cascades &&
               frame >= earliest && frame <= latest;
    }
};

bool reaches(Stack stack, const std::vector<Input>& inputs, const Goal& goal, EventLog& events) {
    const Frame start = stack.frame();
    const Cells matched = stack.grid().matched();
    while (stack.frame() <= goal.latest && !stack.has_lost()) {
        const std::size_t played = stack.frame() - start;
        if (played >= inputs.size()) {
            if (stack.is_at_rest()) return false;
            stack.skip_quiet_frames(goal.earliest - stack.frame());
        }
        events.clear();
        stack.step(played < inputs.size() ? inputs[played] : Input{}, events);
        for (const Event& event : events) {
            if (goal.is_met_by(event, stack.frame() - 1)) return true;
        }
        // A first link after a further match might be that match's own.
        if (goal.cascades == 1 && (stack.grid().matched() - matched).any()) return false;
    }
    return false;
}

/// The quickest inputs that reach the goal, which may be none at all.
std::optional<MissedLink> best_swap(const Stack& stack, const Goal& goal) {
    EventLog events;
    if (reaches(stack, {}, goal, events)) return MissedLink{};
    std::optional<MissedLink> best;
    const Grid& grid = stack.grid();
    const Cells blocks = (grid.blocks() - grid.matched()) & Cells::up_to(stack.cursor().ceiling());
    for (const Cell cell : (blocks | blocks.left()) & Cells::columns(1, board_columns - 1)) {
        std::vector<Input> inputs = inputs_for_swap(stack, Position(cell));
        if (best && inputs.size() >= best->inputs.size()) continue;
        if (!reaches(stack, inputs, goal, events)) continue;
        best.emplace();
        best->swap = Position(cell);
        best->inputs = std::move(inputs);
    }
    return best;
}

/// The replay's inputs for the game's next frame, but for those of the player who missed a link.
Inputs inputs_of_line(const Replay& replay, const MissedLink& miss, Frame frame) {
    Inputs inputs = frame < replay.frames() ? replay.inputs_at(frame) : Inputs{};
    if (frame >= miss.from) {
        const std::size_t played = frame - miss.from;
        inputs[miss.player] = played < miss.inputs.size() ? miss.inputs[played] : Input{};
    }
    return inputs;
}

/// Plays the line in the real game, where garbage may get in its way, and notes when it links.
bool confirm(const Replay& replay, Game game, const Goal& goal, MissedLink& miss) {
    EventLog events;
    while (game.frame() <= goal.latest && !game.is_over()) {
        miss.links_at = game.frame();
        events.clear();
        game.step(replay.setup, inputs_of_line(replay, miss, game.frame()), events);
        for (const Event& event : events) {
            if (event.player == miss.player && goal.is_met_by(event, miss.links_at)) return true;
        }
    }
    return false;
}

}  // namespace

bool Coach::study(std::vector<MissedLink>& found) {
    const Frame pause = game_.frame() + frames_per_study;
    for (bool has_examined = false; !has_examined && game_.frame() < pause;) {
        if (game_.is_over() || game_.frame() >= replay_.frames()) return false;
        const std::array plain{plain_combos(game_.stack(0)), plain_combos(game_.stack(1))};
        events_.clear();
        game_.step(replay_.setup, replay_.inputs_at(game_.frame()), events_);
        note_clears();
        for (int player = 0; player < game_.player_count(); ++player) {
            for (const int cascades : ended_combos(player, plain[player])) {
                if (auto miss = examine(player, cascades)) found.push_back(std::move(*miss));
                has_examined = true;
            }
        }
    }
    return true;
}

void Coach::note_clears() {
    const Frame now = game_.frame() - 1;
    for (const Event& event : events_) {
        const Level& level = game_.stack(event.player).level();
        if (event.type == Event::Type::MatchStarted) {
            clears_.push_back(
                {game_, event.player, now + level.flash + level.face + level.pop * event.value});
        } else if (event.type == Event::Type::SlabsMatched) {
            clears_.push_back({game_, event.player, now + event.value});
        }
    }
    while (!clears_.empty() && clears_.front().ends_at + longest_demonstration < now) {
        clears_.pop_front();
    }
}

/// Their cascades. A Combo that has none ends silently, so those are counted.
std::vector<int> Coach::ended_combos(int player, int plain_before) const {
    std::vector<int> ended;
    int plain_left = plain_before;
    for (const Event& event : events_) {
        if (event.player != player) continue;
        if (event.type == Event::Type::ComboFinished) ended.push_back(event.value);
        if (event.type == Event::Type::ComboExtended && event.value == 1) --plain_left;
    }
    if (plain_left > plain_combos(game_.stack(player))) ended.push_back(0);
    return ended;
}

std::optional<MissedLink> Coach::examine(int player, int cascades) const {
    const Frame ended_at = game_.frame() - 1;
    const Clear* last = nullptr;
    for (const Clear& clear : clears_) {
        if (clear.player != player || clear.ends_at > ended_at) continue;
        if (last == nullptr || clear.ends_at >= last->ends_at) last = &clear;
    }
    if (last == nullptr) return std::nullopt;
    const Goal goal{cascades + 1, last->ends_at, last->ends_at + fall_frames};

    // Under cascade rules, another Combo may be about to make such a link anyway.
    MissedLink as_played;
    as_played.player = player;
    as_played.from = max_frames;
    if (!game_.stack(player).grid().combos().empty() &&
        confirm(replay_, last->game, goal, as_played)) {
        return std::nullopt;
    }

    Game game = last->game;
    const Frame gap = std::max(start_gap, (ended_at - game.frame()) / most_starts);
    for (; game.frame() + coach_reaction < ended_at; replay_.play(game, game.frame() + gap)) {
        Stack seen = game.stack(player).blinded();
        for (Frame i = 0; i < coach_reaction; ++i) seen.step(replay_.inputs[player][seen.frame()]);
        std::optional<MissedLink> miss = best_swap(seen, goal);
        if (!miss) continue;
        miss->player = player;
        miss->ended_at = ended_at;
        miss->chain = goal.cascades + 1;
        miss->from = seen.frame();
        if (confirm(replay_, game, goal, *miss)) return miss;
    }
    return std::nullopt;
}

std::vector<MissedLink> missed_links(const Replay& replay) {
    std::vector<MissedLink> found;
    for (Coach coach(replay); coach.study(found);) {
    }
    return found;
}

Replay better_line(const Replay& replay, const MissedLink& miss) {
    Replay line = replay;
    line.truncate(miss.from);
    Game game = line.play();
    const auto is_showing = [&] {
        const Frame since_link = game.frame() - miss.links_at;
        return since_link <= 0 ||
               (since_link < longest_demonstration && !game.stack(miss.player).is_at_rest());
    };
    while (!game.is_over() && is_showing()) {
        const Inputs inputs = inputs_of_line(replay, miss, game.frame());
        line.append(inputs);
        game.step(line.setup, inputs);
    }
    return line;
}

}  // namespace panelfall
