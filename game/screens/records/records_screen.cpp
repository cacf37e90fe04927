#include "game/screens/records/records_screen.hpp"

#include "engine/formats/errors.hpp"
#include "engine/formats/names.hpp"
#include "game/screens/replays/replay_library.hpp"
#include "game/screens/replays/viewer_screen.hpp"
#include "game/view/board/game_words.hpp"
#include "game/view/look.hpp"
#include "game/widgets/menu_screen.hpp"

namespace panelfall {
namespace {

std::int64_t last_played(const RecordTables::value_type& table) {
    return std::ranges::max(table.second, {}, &Record::played_at).played_at;
}

}  // namespace

RecordsScreen::RecordsScreen(Context& context, const std::string& first_table)
    : Screen(context),
      tables_(load_records(context.store())),
      shown_(tables_.find(first_table)),
      table_(context,
             {{"#", 40},
              {"Name", 170},
              {{"Score", "Punkte"}, 90, Align::Right},
              {{"Chain", "Kette"}, 90, Align::Right},
              {{"Time", "Zeit"}, 90, Align::Right},
              {{"Date", "Datum"}, 200, Align::Right},
              {{"Replay", "Aufnahme"}, 120, Align::Right}},
             [this](std::size_t row) { return cells_of(row); }) {
    if (tables_.empty()) return;
    show(shown_ != tables_.end() ? shown_ : std::ranges::max_element(tables_, {}, last_played));
}

void RecordsScreen::show(RecordTables::const_iterator table) {
    shown_ = table;
    is_backed_.clear();
    table_.fill(table->second.size(), [this](std::size_t row) { watch(row); });
}

void RecordsScreen::turn_page(int direction) {
    const auto count = std::ssize(tables_);
    show(std::next(tables_.begin(),
                   (std::distance(tables_.cbegin(), shown_) + count + direction) % count));
    context().sound().play(Sound::MenuMove);
}

void RecordsScreen::update() {
    if (leave_on_back(context()) || tables_.empty()) return;
    const UserInput& input = context().input();
    const bool is_clicked = input.mouse().clicked(Table::caption_area);
    const bool is_on_left = input.mouse().position.x < layout_area.centre().x;
    if (input.repeated(Action::Left) || (is_clicked && is_on_left)) {
        turn_page(-1);
    } else if (input.repeated(Action::Right) || is_clicked) {
        turn_page(1);
    } else {
        table_.menu().update();
    }
    check_next_entry();
}

void RecordsScreen::check_next_entry() {
    if (is_backed_.size() == shown_->second.size()) return;
    try {
        std::ignore = backing_replay(shown_->second[is_backed_.size()], replay_folder(context()));
        is_backed_.push_back(true);
    } catch (const FileError&) {
        is_backed_.push_back(false);
    }
}

void RecordsScreen::watch(std::size_t row) {
    try {
        context().push<ViewerScreen>(backing_replay(shown_->second[row], replay_folder(context())));
    } catch (const FileError& error) {
        context().report_problem(error.what());
    }
}

std::vector<Text> RecordsScreen::cells_of(std::size_t row) const {
    const Record& record = shown_->second[row];
    Text backing;
    if (row < is_backed_.size()) {
        backing = is_backed_[row] ? Text{"verified", "geprüft"} : Text{"no proof", "kein Beleg"};
    }
    return {std::to_string(row + 1),
            player_label(record.name, 0),
            figure_label(record.score),
            chain_label(record.chain),
            clock_text(record.frames_played),
            date_label(record.played_at),
            backing};
}

void RecordsScreen::draw(Canvas& canvas) const {
    const Theme& theme = context().theme();
    draw_heading(canvas, theme, title());
    table_.draw(canvas, {"No scores yet. Endless, time attack, versus self and the daily game each "
                         "keep their best ten here.",
                         "Noch keine Punkte. Endlos, Zeitspiel, Solo-Duell und das Spiel des Tages "
                         "führen hier ihre besten zehn."});
    if (tables_.empty()) return;
    const Point centre = Table::caption_area.centre();
    canvas.text(record_table_label(shown_->first), centre,
                {.size = 26, .color = theme.accent, .align = Align::Centre, .max_width = 600});
    if (tables_.size() == 1) return;
    for (const float side : {-1.F, 1.F}) {
        draw_chevron(canvas, centre + Point{340 * side, 0}, 20, {side, 0}, theme.text);
    }
}

std::vector<Hint> RecordsScreen::hints() const {
    if (tables_.empty()) return {back_hint()};
    return {{Directions{}, {"Table and entry", "Liste und Eintrag"}},
            {Action::Confirm, {"Watch", "Ansehen"}},
            back_hint()};
}

}  // namespace panelfall
