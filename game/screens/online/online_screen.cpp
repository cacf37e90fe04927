#include "game/screens/online/online_screen.hpp"

#include "engine/formats/files.hpp"
#include "engine/play/signals.hpp"
#include "game/screens/online/lobby_view.hpp"
#include "game/screens/play/choices.hpp"
#include "game/screens/play/results_screen.hpp"
#include "game/screens/replays/replay_library.hpp"
#include "game/view/look.hpp"
#include "game/widgets/board_look.hpp"
#include "game/widgets/menu_screen.hpp"

namespace panelfall {
namespace {

constexpr Frame online_ending_frames = 170;
constexpr OnlineMatch::Milliseconds silence_to_show{500};
constexpr Rect lobby_menu_area{230, 376, 500, 230};
constexpr Rect notice_panel{170, 150, 620, 400};
constexpr Rect notice_menu_area{310, 416, 340, 120};

std::uint32_t date_of(const Context& context) {
    return static_cast<std::uint32_t>(std::chrono::system_clock::to_time_t(context.now()));
}

}  // namespace

OnlineScreen::OnlineScreen(Context& context, std::unique_ptr<Link> link, Side side,
                           std::string address)
    : Screen(context),
      address_(std::move(address)),
      seed_(context.fresh_seed()),
      date_(date_of(context)),
      match_(std::move(link), side, own_choices()),
      menu_(context, notice_menu_area),
      signals_(std::make_unique<Signals>()) {
    turn_to(Page::Connecting);
}

OnlineScreen::~OnlineScreen() = default;

LobbyChoices OnlineScreen::own_choices() const {
    Settings& settings = context().settings();
    const int level = std::clamp(settings.remembered("level", 5), 1, max_modern_level);
    return {.name = settings.name,
            .level = level,
            .repeat_delay = settings.repeat_delay,
            .rules = chosen_rules(context()),
            .seed = seed_,
            .date = date_,
            .suggested_guest_level = level};
}

void OnlineScreen::update() {
    tick_match();
    const OnlineMatch::Stage stage = match_.stage();
    if (page_ == Page::Game) return update_game();
    if (stage == OnlineMatch::Stage::Failed && page_ != Page::Failure) turn_to(Page::Failure);
    if (stage == OnlineMatch::Stage::Lobby && page_ == Page::Connecting) turn_to(Page::Lobby);
    if (!leave_on_back(context())) menu_.update();
}

void OnlineScreen::tick_match() {
    match_.choose(own_choices());
    const UserInput& input = context().input();
    const std::uint8_t keys = input.keys(player_.seat());
    const bool hands_are_still =
        keys == std::exchange(last_keys_, keys) && !input.mouse().left.is_down;
    const int local = match_.local_player();
    const auto source = [&](const Game& game) {
        return page_ == Page::Game
                   ? player_.input(context(), view_->board(local), game.stack(local))
                   : Input{};
    };
    const EventLog news = match_.tick(
        OnlineMatch::Milliseconds(++ticks_ * 1000 / frames_per_second), source, hands_are_still);
    if (match_.round() != shown_round_) begin_game();
    if (page_ == Page::Game) signals_->publish(match_.game().frame() - 1, news);
}

void OnlineScreen::turn_to(Page page) {
    page_ = page;
    menu_.clear();
    menu_.set_area(page == Page::Lobby ? lobby_menu_area : notice_menu_area);
    if (page == Page::Lobby) fill_lobby_menu();
    if (page == Page::Failure && match_.round() > 0) {
        save_game();
        if (match_.failure() == NetFailure::Mismatch) save_mismatch();
        menu_.button({"Results", "Ergebnis"},
                     [this] { context().replace<ResultsScreen>(match_.replay(), Results()); });
    }
    menu_.button(page == Page::Lobby ? Text{"Leave", "Verlassen"} : Text{"Back", "Zurück"},
                 [this] { context().pop(); });
    if (page != Page::Connecting)
        context().sound().play_music(page == Page::Game ? Tune::Versus : Tune::Menu);
}

void OnlineScreen::fill_lobby_menu() {
    const auto is_choosing = [this] { return !match_.is_ready(); };
    menu_
        .button(match_.round() == 0 ? Text{"Ready", "Bereit"} : Text{"Rematch", "Revanche"},
                [this] { match_.set_ready(); })
        .shown_by([this] {
            return match_.is_ready() ? Text{"waiting…", "warte…"} : Text();
        })
        .explained(
            {"The game starts when both are ready.", "Das Spiel beginnt, wenn beide bereit sind."});
    add_level_row(context(), menu_, {"Your level", "Deine Stufe"}).visible_if(is_choosing);
    if (match_.local_player() == 0) add_rules_row(context(), menu_).visible_if(is_choosing);
}

void OnlineScreen::begin_game() {
    shown_round_ = match_.round();
    frames_over_ = frames_to_confirm_leaving_ = 0;
    player_ = HumanPlayer();
    view_.emplace(match_.setup());
    view_->listen(*signals_);
    view_->labels.heading = Text("Online · {} : {}").with(match_.wins()[0], match_.wins()[1]);
    view_->labels.names = {match_.choices_of(0).name, match_.choices_of(1).name};
    turn_to(Page::Game);
    context().tell(match_.local_player() == 0
                       ? Text{"You play on the left.", "Du spielst links."}
                       : Text{"You play on the right.", "Du spielst rechts."});
}

void OnlineScreen::update_game() {
    view_->result_is_final = match_.has_finished_game();
    view_->update(match_.game(), &context().sound());
    if (match_.has_finished_game()) {
        if (frames_over_++ == 0) end_game();
        if (frames_over_ == online_ending_frames) turn_to(Page::Lobby);
    } else if (match_.failure()) {
        turn_to(Page::Failure);
    } else if (context().input().pressed(Action::Pause)) {
        if (frames_to_confirm_leaving_ > 0) context().pop();
        frames_to_confirm_leaving_ = 2 * frames_per_second;
    }
    frames_to_confirm_leaving_ = std::max(0, frames_to_confirm_leaving_ - 1);
}

void OnlineScreen::end_game() {
    save_game();
    const Game& game = match_.game();
    context().sound().play_music(Tune::None);
    context().sound().play(game.stack(match_.local_player()).has_lost() ? Sound::Loss : Sound::Win);
}

void OnlineScreen::save_game() {
    if (std::exchange(saved_round_, match_.round()) == match_.round()) return;
    if (save_played(context(), match_.replay()) && !match_.has_finished_game()) {
        failure_note_ = {"The game so far is saved as a replay.",
                         "Das bisherige Spiel ist als Aufnahme gespeichert."};
    }
}

void OnlineScreen::save_mismatch() {
    const auto file =
        context().data_folder() /
        fmt::format("mismatch-{}-p{}.log", date_of(context()), match_.local_player() + 1);
    try {
        write_file_atomically(file, match_.mismatch_report());
        failure_note_ =
            Text{"Both states are saved in {}", "Beide Zustände sind gespeichert in {}"}.with(
                file.string());
    } catch (const FileError& error) {
        context().report_problem(error.what());
    }
}

void OnlineScreen::draw(Canvas& canvas) const {
    const Theme& theme = context().theme();
    if (page_ == Page::Game) {
        view_->draw(canvas, board_look(context()), match_.game());
        return draw_connection(canvas);
    }
    draw_heading(canvas, theme, title());
    if (page_ == Page::Lobby) {
        draw_lobby(canvas, theme, match_);
        draw_connection(canvas);
        Rect panel = menu_.used_area().inset(-18);
        panel.height += 40;
        draw_panel(canvas, theme, panel);
        canvas.text(menu_.help(), {panel.centre().x, panel.bottom() - 28},
                    {.size = 18,
                     .color = theme.dim_text,
                     .align = Align::Centre,
                     .max_width = panel.width - 30});
    } else if (const std::optional<NetFailure> failure = match_.failure()) {
        draw_notice(canvas, Text("{}\n\n{}").with(label_of(*failure), failure_note_));
    } else if (match_.local_player() == 1) {
        draw_notice(canvas, Text{"Calling {}…", "Verbinde mit {}…"}.with(address_));
    } else if (address_.empty()) {
        draw_notice(canvas,
                    {"This computer is on no network.", "Dieser Rechner ist in keinem Netz."});
    } else {
        draw_notice(canvas, Text{"Your opponent can find you on this network, or join at\n\n{}",
                                 "Dein Gegner findet dich in diesem Netz oder unter\n\n{}"}
                                .with(address_));
    }
    menu_.draw(canvas);
}

void OnlineScreen::draw_notice(Canvas& canvas, const Text& message) const {
    const Theme& theme = context().theme();
    Rect panel = notice_panel;
    panel.height = menu_.used_area().bottom() + 26 - panel.y;
    draw_panel(canvas, theme, panel);
    const TextStyle style{.size = 24, .color = theme.text, .align = Align::Centre};
    const Rect area{panel.x + 30, panel.y + 10, panel.width - 60,
                    notice_menu_area.y - panel.y - 20};
    const float spare = area.height - canvas.paragraph_height(message, area.width, style);
    const auto inside = canvas.clipped(area);
    canvas.paragraph(message, {area.x, area.y + std::max(0.F, spare / 2)}, area.width, style);
}

void OnlineScreen::draw_connection(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const bool in_game = page_ == Page::Game;
    const float middle = layout_area.centre().x;
    canvas.text(Text("Ping {} ms").with(match_.ping().count()), {middle, in_game ? 672.F : 298.F},
                {.size = in_game ? 16.F : 21.F, .color = theme.text, .align = Align::Centre});

    Text warning;
    if (frames_to_confirm_leaving_ > 0) {
        warning = {"Online games cannot pause. Press again to leave.",
                   "Online gibt es keine Pause. Noch einmal drücken zum Verlassen."};
    } else if (match_.silence() >= silence_to_show && !match_.failure()) {
        const auto left =
            std::chrono::ceil<std::chrono::seconds>(OnlineMatch::silence_limit - match_.silence());
        warning =
            Text{"Waiting for your opponent… {}", "Warte auf deinen Gegner… {}"}.with(left.count());
    }
    if (warning.empty()) return;
    const Rect banner{middle - 290, in_game ? 104.F : 20.F, 580, 56};
    draw_panel(canvas, theme, banner);
    canvas.text(warning, banner.centre(),
                {.size = 24,
                 .color = theme.accent,
                 .align = Align::Centre,
                 .max_width = banner.width - 30});
}

Text OnlineScreen::title() const {
    switch (page_) {
        case Page::Lobby: return "Lobby";
        case Page::Game: return {"Online game", "Online-Spiel"};
        case Page::Failure: return {"No connection", "Keine Verbindung"};
        default:
            return match_.local_player() == 0
                       ? Text{"Waiting for an opponent", "Warte auf einen Gegner"}
                       : Text{"Joining", "Beitreten"};
    }
}

std::vector<Hint> OnlineScreen::hints() const {
    std::vector<Hint> hints = page_ == Page::Game ? player_.hints() : menu_.hints();
    hints.push_back(page_ == Page::Game ? Hint{Action::Pause, {"Leave", "Verlassen"}}
                                        : back_hint());
    return hints;
}

}  // namespace panelfall
