#include "game/screens/play/play_screen.hpp"

#include "engine/play/session.hpp"
#include "game/screens/play/results_screen.hpp"
#include "game/screens/records/records.hpp"
#include "game/screens/replays/replay_library.hpp"
#include "game/view/board/banners.hpp"
#include "game/view/board/game_words.hpp"
#include "game/widgets/board_look.hpp"
#include "game/widgets/dialog.hpp"

namespace panelfall {
namespace {

/// Keys that were meant for the game must not skip its end.
constexpr Frame least_ending_frames = 60;
constexpr Frame ending_frames = 170;

}  // namespace

int scenery_of(const GameSetup& setup) {
    if (setup.mode == Mode::StageClear) return setup.stage;
    return 1 + static_cast<int>(setup.mode) + setup.players.front().level.speed / 4;
}

PlayScreen::PlayScreen(Context& context, PlayPlan plan)
    : Screen(context),
      plan_(std::move(plan)),
      replay_{plan_.setup, plan_.opening},
      view_(plan_.setup) {
    const bool is_taken_over = replay_.frames() > 0;
    for (int index = 0; index < std::ssize(replay_.setup.players); ++index) {
        const Contender& contender = plan_.players[index];
        Player& player = players_[index];
        replay_.names[index] = contender.name;
        if (!contender.seat) {
            player.source = contender.make(replay_.setup, index);
            continue;
        }
        player.person.emplace(*contender.seat);
        player.has_method = is_taken_over;
        if (contender.name.empty() && contender.seat != Seat::Two) {
            replay_.names[index] = context.settings().name;
        }
        if (!is_taken_over)
            replay_.setup.players[index].repeat_delay = context.settings().repeat_delay;
    }
    replay_.played_at = std::chrono::system_clock::to_time_t(context.now());
    rebuild_session();
    if (is_taken_over && !game().stack().is_counting_down())
        frames_to_ready_ = 3 * frames_per_second;

    if (!plan_.heading.empty()) view_.labels.heading = plan_.heading;
    view_.labels.names = replay_.names;
    view_.labels.wins = plan_.wins;
    view_.labels.wins_needed = plan_.wins_needed;
    if (!plan_.record_table.empty()) {
        view_.labels.best_score = best_score(context.store(), plan_.record_table);
    }
    view_.update(game());
}

PlayScreen::~PlayScreen() = default;

const Game& PlayScreen::game() const {
    return session_->game();
}

void PlayScreen::rebuild_session() {
    session_ = std::make_unique<Session>(replay_.setup);
    session_->restore(replay_.play());
    view_.listen(*session_);
}

void PlayScreen::update() {
    const UserInput& input = context().input();
    if (game().is_over()) {
        if (frames_over_++ == 0) finish();
        view_.update(game(), &context().sound());
        const bool is_skipped = input.pressed(Action::Confirm) || input.pressed(Action::Pause) ||
                                input.mouse().left.was_pressed;
        if (frames_over_ >= (is_skipped ? least_ending_frames : ending_frames)) {
            context().replace<ResultsScreen>(replay_, results_, stage());
        }
        return;
    }
    if (frames_to_ready_) {
        play_countdown(context().sound(), *frames_to_ready_);
        if (--*frames_to_ready_ < -frames_per_second) frames_to_ready_.reset();
    }
    // What was pressed together with pause still counts.
    if (frames_to_ready_.value_or(0) <= 0) step();
    if (input.pressed(Action::Pause) && !game().is_over()) pause();
}

void PlayScreen::follow_device(int player) {
    Player& chooser = players_[player];
    if (!chooser.person || chooser.has_method) return;
    const auto method = chooser.person->reaches_for(context(), view_.board(player));
    InputMethod& in_use = replay_.setup.players[player].input_method;
    if (!method || *method == in_use) return;
    // The board is the same without the inputs so far, which only moved the cursor.
    in_use = *method;
    std::ranges::fill(replay_.inputs[player], Input{});
    rebuild_session();
}

void PlayScreen::step() {
    const int count = game().player_count();
    for (int index = 0; index < count; ++index) follow_device(index);
    Inputs inputs{};
    for (int index = 0; index < count; ++index) {
        Player& player = players_[index];
        inputs[index] =
            player.person ? player.person->input(context(), view_.board(index), game().stack(index))
                          : player.source(game());
    }
    replay_.append(inputs);
    session_->step(inputs);
    view_.update(game(), &context().sound());
    for (int index = 0; index < count; ++index) {
        const Stack& stack = game().stack(index);
        players_[index].has_method |=
            stack.tally().swaps > 0 || stack.pending_swap().is_somewhere() || stack.is_raising();
    }
}

void PlayScreen::pause() {
    context().sound().play(Sound::Pause);
    context().sound().set_music_paused(true);
    Dialog& dialog = context().push<Dialog>(Text{"Paused", "Pause"});
    dialog.answer({"Resume", "Weiter"}).answer({"Start again", "Neu starten"}, [this] {
        context().replace<PlayScreen>(next_plan(plan_.wins));
    });
    dialog.menu().toggle({"Outline Combos", "Combos umranden"}, context().settings().combo_overlay);
    dialog.answer({"Leave the game", "Spiel verlassen"}, [this] { context().pop(); });
}

void PlayScreen::on_return() {
    context().sound().play(Sound::Resume);
}

void PlayScreen::on_focus_lost() {
    const bool is_watched_only = !players_[0].person && !players_[1].person;
    if (!game().is_over() && !is_watched_only) pause();
}

void PlayScreen::on_close() {
    if (game().is_over() && frames_over_ == 0) finish();
    save();
}

int PlayScreen::save() {
    if (std::exchange(is_saved_, true) || replay_.frames() == std::ssize(plan_.opening[0]))
        return 0;
    const auto file = save_played(context(), replay_);
    if (!file || plan_.record_table.empty()) return 0;
    return enter_record(context().store(), plan_.record_table, record_of(replay_, game(), *file));
}

void PlayScreen::finish() {
    const Result result = game().result();
    std::array<int, max_players>& wins = view_.labels.wins;
    if (result == Result::PlayerOneWins) ++wins[0];
    if (result == Result::PlayerTwoWins) ++wins[1];
    const bool is_decided =
        plan_.wins_needed == 1 || std::max(wins[0], wins[1]) >= plan_.wins_needed;

    const int place = save();
    if (place == 1) {
        results_.note = {"A new record!", "Neuer Rekord!"};
    } else if (place > 0) {
        results_.note =
            Text{"Number {} in the high scores", "Platz {} der Bestenliste"}.with(place);
    } else if (plan_.wins_needed > 1) {
        results_.note = (is_decided ? Text{"The match ends {} : {}", "Das Match endet {} : {}"}
                                    : Text{"The match stands at {} : {}", "Es steht {} : {}"})
                            .with(wins[0], wins[1]);
    }
    results_.choices.push_back(
        {is_decided ? Text{"Play again", "Noch einmal"} : Text{"Next round", "Nächste Runde"},
         [&shared = context(), plan = next_plan(is_decided ? std::array{0, 0} : wins)] {
             shared.replace<PlayScreen>(plan);
         }});
    if (plan_.on_end) plan_.on_end(context(), {replay_, result, wins, is_decided}, results_);

    context().sound().play_music(Tune::None);
    context().sound().play(place == 1 ? Sound::Record : closing_sound());
}

Sound PlayScreen::closing_sound() const {
    switch (game().result()) {
        case Result::ToppedOut: return Sound::Loss;
        case Result::PlayerOneWins:
            return players_[0].person || !players_[1].person ? Sound::Win : Sound::Loss;
        case Result::PlayerTwoWins:
            return players_[1].person || !players_[0].person ? Sound::Win : Sound::Loss;
        default: return Sound::Win;
    }
}

PlayPlan PlayScreen::next_plan(std::array<int, max_players> wins) const {
    PlayPlan plan = plan_;
    plan.wins = wins;
    if (!plan.keeps_seed) plan.setup.seed = context().fresh_seed();
    return plan;
}

void PlayScreen::draw(Canvas& canvas) const {
    view_.draw(canvas, board_look(context()), game());
    for (int index = 0; frames_to_ready_ && index < max_players; ++index) {
        if (!players_[index].person) continue;
        draw_countdown(canvas, context().theme(), view_.board(index).well(), *frames_to_ready_);
    }
}

std::vector<Hint> PlayScreen::hints() const {
    if (game().is_over()) return {{Action::Confirm, {"Results", "Ergebnis"}}};
    const auto hints_of = [](const Player& player) {
        return player.person ? player.person->hints() : std::vector<Hint>();
    };
    std::vector<Hint> hints = hints_of(players_[0]);
    const std::vector<Hint> second = hints_of(players_[1]);
    // Between two players' keys, or last.
    const auto pause_at = std::ssize(hints.empty() ? second : hints);
    hints.insert(hints.end(), second.begin(), second.end());
    hints.insert(hints.begin() + pause_at, {Action::Pause, "Pause"});
    return hints;
}

int PlayScreen::stage() const {
    return plan_.scenery.value_or(scenery_of(plan_.setup));
}

std::optional<Tune> PlayScreen::tune() const {
    return game().player_count() == 2 ? Tune::Versus : Tune::Play;
}

}  // namespace panelfall
