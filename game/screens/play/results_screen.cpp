#include "game/screens/play/results_screen.hpp"

#include "game/screens/play/statistics_graph.hpp"
#include "game/screens/replays/viewer_screen.hpp"
#include "game/view/board/game_words.hpp"
#include "game/view/board/hud.hpp"
#include "game/view/look.hpp"
#include "game/widgets/menu_screen.hpp"

namespace panelfall {
namespace {

constexpr Rect results_graph{40, 120, 880, 262};
constexpr Rect results_figures{40, 396, 560, 272};
constexpr Rect results_choices{620, 398, 300, 222};

}  // namespace

ResultsScreen::ResultsScreen(Context& context, Replay replay, Results results, int scenery)
    : Screen(context),
      replay_(std::move(replay)),
      results_(std::move(results)),
      scenery_(scenery),
      statistics_(replay_),
      menu_(context, results_choices) {
    if (results_.heading.empty()) results_.heading = label_of(statistics_.result, replay_.names);
    list_figures();
    for (const Results::Choice& choice : results_.choices)
        menu_.button(choice.label, choice.action);
    menu_.button({"Watch replay", "Aufnahme ansehen"},
                 [this, &context] { context.push<ViewerScreen>(replay_); });
    menu_.button({"Back", "Zurück"}, [&context] { context.pop(); });
}

void ResultsScreen::list_figures() {
    using Player = Statistics::Player;
    const auto add = [&](Text label, auto value_of) {
        Figure& figure = figures_.emplace_back(Figure{std::move(label), {}});
        for (const Player& player : statistics_.players) figure.values.push_back(value_of(player));
    };
    const auto a_minute = [&](std::int64_t count) {
        return figure_label(
            static_cast<int>(count * 60 * frames_per_second /
                             std::max(statistics_.frames_played, frames_per_second)));
    };
    add({"Score", "Punkte"}, [](const Player& player) { return figure_label(player.tally.score); });
    add({"Best chain", "Beste Kette"},
        [](const Player& player) { return chain_label(player.tally.max_chain); });
    add({"Chains", "Ketten"},
        [](const Player& player) { return figure_label(static_cast<int>(player.chains.size())); });
    add({"Largest match", "Größter Treffer"},
        [](const Player& player) { return figure_label(player.largest_match); });
    add({"Blocks cleared", "Abgeräumte Blöcke"},
        [](const Player& player) { return figure_label(player.tally.blocks_cleared); });
    const Mode mode = replay_.setup.mode;
    if (mode == Mode::Versus || mode == Mode::VersusSelf || mode == Mode::Training) {
        add({"Garbage sent", "Gesendeter Müll"},
            [](const Player& player) { return figure_label(player.tally.garbage_sent); });
    } else {
        add({"Rows risen", "Gestiegene Reihen"},
            [](const Player& player) { return figure_label(player.tally.rows_added); });
    }
    add({"Swaps a minute", "Tausche pro Minute"},
        [&](const Player& player) { return a_minute(player.tally.swaps); });
}

void ResultsScreen::update() {
    if (!leave_on_back(context())) menu_.update();
}

void ResultsScreen::draw(Canvas& canvas) const {
    const Theme& theme = context().theme();
    draw_heading(canvas, theme, results_.heading);
    canvas.text(results_.note, {layout_area.centre().x, 98},
                {.size = 22, .color = theme.accent, .align = Align::Centre, .max_width = 880});
    draw_statistics_graph(canvas, theme, results_graph, replay_, statistics_);
    draw_figures(canvas);
    menu_.draw(canvas);

    const GameSetup& setup = replay_.setup;
    const TextStyle style{
        .size = 17, .color = theme.text, .align = Align::Centre, .max_width = 300};
    canvas.text(Text{"{} · {} · {}"}.with(label_of(setup), label_of(setup.rules),
                                          play_time_label(setup, statistics_.frames)),
                {results_choices.centre().x, 636}, style);
    canvas.text(Text{"Seed {}", "Startwert {}"}.with(setup.seed), {results_choices.centre().x, 658},
                style);
}

void ResultsScreen::draw_figures(Canvas& canvas) const {
    constexpr float column_width = 150;
    const Theme& theme = context().theme();
    const Rect area = results_figures.inset(10);
    const int count = static_cast<int>(statistics_.players.size());
    const int heading_rows = count - 1;
    const float pitch = area.height / static_cast<float>(figures_.size() + heading_rows);
    const auto right_of = [&](int player) {
        return area.right() - 16 - column_width * static_cast<float>(count - 1 - player);
    };
    draw_panel(canvas, theme, results_figures);
    TextStyle value{.size = 22, .align = Align::Right, .max_width = column_width - 10};
    for (int player = 0; heading_rows > 0 && player < count; ++player) {
        value.color = player_color(theme, player);
        canvas.text(player_label(replay_.names[player], player),
                    {right_of(player), area.y + pitch / 2}, value);
    }
    value.color = theme.text;
    for (int row = 0; row < std::ssize(figures_); ++row) {
        const Rect line{area.x, area.y + pitch * (row + heading_rows), area.width, pitch};
        if (row % 2 == 0) canvas.rounded_rect(line, 9, white.faded(0.05F));
        canvas.text(figures_[row].label, {line.x + 16, line.centre().y},
                    {.size = 20, .color = theme.dim_text});
        for (int player = 0; player < count; ++player) {
            canvas.text(figures_[row].values[player], {right_of(player), line.centre().y}, value);
        }
    }
}

std::vector<Hint> ResultsScreen::hints() const {
    std::vector<Hint> hints = menu_.hints();
    hints.push_back(back_hint());
    return hints;
}

}  // namespace panelfall
