#include "game/screens/replays/browser_screen.hpp"

#include "engine/formats/replay_file.hpp"
#include "game/screens/replays/viewer_screen.hpp"
#include "game/view/board/game_words.hpp"
#include "game/view/look.hpp"
#include "game/widgets/menu_screen.hpp"

namespace panelfall {
namespace {

/// Ours say how they ended. Panel Attack's have to be played.
RecordedOutcome outcome_of(const Replay& replay) {
    if (replay.recorded) return *replay.recorded;
    const Game end = replay.play();
    RecordedOutcome outcome;
    outcome.frames = end.frame();
    outcome.result = end.result();
    for (int player = 0; player < end.player_count(); ++player) {
        outcome.players.push_back({end.stack(player).score(), end.stack(player).tally().max_chain});
    }
    return outcome;
}

std::vector<Text> summarise(const ListedReplay& listed) {
    try {
        const Replay replay = load_replay(listed.file);
        const RecordedOutcome outcome = outcome_of(replay);
        const RecordedOutcome::Player& first = outcome.players.front();
        const RecordedOutcome::Player& last = outcome.players.back();
        return {date_label(replay.played_at > 0 ? replay.played_at : listed.time),
                label_of(replay.setup),
                label_of(outcome.result, replay.names),
                play_time_label(replay.setup, outcome.frames),
                figure_label(std::max(first.score, last.score)),
                chain_label(std::max(first.max_chain, last.max_chain))};
    } catch (const FileError&) {
        return {date_label(listed.time), Text{"Cannot be played: {}", "Nicht abspielbar: {}"}.with(
                                             listed.file.filename().string())};
    }
}

}  // namespace

void open_replay_picker(Context& context, Text heading, BrowserScreen::Pick pick) {
    context.push<BrowserScreen>(std::move(heading), std::move(pick));
}

BrowserScreen::BrowserScreen(Context& context)
    : BrowserScreen(context, {"Replays", "Aufnahmen"},
                    [&context](const Replay& replay) { context.push<ViewerScreen>(replay); }) {}

BrowserScreen::BrowserScreen(Context& context, Text heading, Pick pick)
    : Screen(context),
      heading_(std::move(heading)),
      pick_(std::move(pick)),
      table_(context,
             {{{"Date", "Datum"}, 190},
              {{"Mode", "Modus"}, 140},
              {{"Result", "Ergebnis"}, 200},
              {{"Time", "Zeit"}, 75, Align::Right},
              {{"Score", "Punkte"}, 95, Align::Right},
              {{"Best chain", "Beste Kette"}, 100, Align::Right}},
             [this](std::size_t row) {
                 const auto found = summaries_.find(row);
                 if (found != summaries_.end()) return found->second;
                 return std::vector<Text>{date_label(replays_[row].time), "…"};
             }) {
    list();
}

void BrowserScreen::list() {
    std::vector<ListedReplay> found = list_replays(replay_folder(context()));
    if (std::ranges::equal(found, replays_, {}, &ListedReplay::file, &ListedReplay::file)) return;
    const auto chosen = replays_.empty()
                            ? found.begin()
                            : std::ranges::find(found, replays_[table_.menu().selected()].file,
                                                &ListedReplay::file);
    table_.fill(found.size(), [this](std::size_t row) { choose(row); });
    table_.menu().select(chosen - found.begin());
    replays_ = std::move(found);
    summaries_.clear();
    read_rows_in_sight();
}

void BrowserScreen::update() {
    if (leave_on_back(context())) return;
    table_.menu().update();
    read_rows_in_sight();
}

/// A few in each frame, so that scrolling never waits for long games.
void BrowserScreen::read_rows_in_sight() {
    constexpr int files_a_frame = 2;
    const std::size_t first = table_.first_in_sight();
    const std::size_t end = std::min(first + Table::rows_in_sight, replays_.size());
    int read = 0;
    for (std::size_t row = first; row < end && read < files_a_frame; ++row) {
        if (summaries_.contains(row)) continue;
        summaries_[row] = summarise(replays_[row]);
        ++read;
    }
}

void BrowserScreen::choose(std::size_t row) {
    try {
        pick_(load_replay(replays_[row].file));
    } catch (const FileError& error) {
        context().report_problem(error.what());
    }
}

void BrowserScreen::draw(Canvas& canvas) const {
    const Theme& theme = context().theme();
    draw_heading(canvas, theme, heading_);
    table_.draw(canvas,
                Text{"No replays yet. Every game that you play is saved in\n{}\nPanel Attack's "
                     "replays can go there too.",
                     "Noch keine Aufnahmen. Jedes Spiel wird gespeichert in\n{}\nDorthin "
                     "passen auch Aufnahmen aus Panel Attack."}
                    .with(replay_folder(context()).string()));
    if (replays_.empty()) return;
    const Rect caption = Table::caption_area;
    const std::size_t selected = table_.menu().selected();
    canvas.text(replays_[selected].file.filename().string(), {caption.x + 18, caption.centre().y},
                {.size = 20, .color = theme.accent, .max_width = 600});
    canvas.text(Text{"{} of {}", "{} von {}"}.with(figure_label(static_cast<int>(selected) + 1),
                                                   figure_label(static_cast<int>(replays_.size()))),
                {caption.right() - 22, caption.centre().y},
                {.size = 20, .color = theme.text, .align = Align::Right});
}

std::vector<Hint> BrowserScreen::hints() const {
    if (replays_.empty()) return {back_hint()};
    return {{Directions{}, {"Choose", "Wählen"}},
            {Shortcut{Key::PageDown, PadInput::RightShoulder}, {"Next page", "Nächste Seite"}},
            {Action::Confirm, {"Open", "Öffnen"}},
            back_hint()};
}

}  // namespace panelfall
