#include "game/screens/replays/viewer_screen.hpp"

#include "engine/formats/files.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/screens/cpu/coach_marks.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/replays/bug_report.hpp"
#include "game/screens/replays/replay_library.hpp"
#include "game/screens/replays/take_over.hpp"
#include "game/view/board/game_words.hpp"
#include "game/view/look.hpp"
#include "game/widgets/board_look.hpp"
#include "game/widgets/menu_screen.hpp"

namespace panelfall {
namespace {

constexpr Shortcut previous_moment_key{Key::PageUp, PadInput::LeftShoulder};
constexpr Shortcut next_moment_key{Key::PageDown, PadInput::RightShoulder};
constexpr Shortcut take_over_key{Key::T, PadInput::Start};
constexpr Shortcut report_key{Key::R, PadInput::X};
constexpr Shortcut coach_key{Key::C, PadInput::Y};
constexpr Shortcut other_player_key{Key::Tab, PadInput::Select};
constexpr Shortcut outline_key{Key::O, PadInput::LeftTrigger};

constexpr Frame jump_frames = 5 * frames_per_second;
/// The game is drawn this much smaller, to leave room for the timeline.
constexpr float viewer_scale = 0.91F;

}  // namespace

void open_replay_file(Context& context, const std::filesystem::path& file) {
    context.push<ViewerScreen>(load_replay(file));
}

ViewerScreen::ViewerScreen(Context& context, Replay replay)
    : Screen(context), playback_(std::move(replay)), timeline_(playback_.replay()) {
    if (!playback_.replay().recorded) return;
    if (const std::string departure = verify(playback_.replay()).departure; !departure.empty()) {
        context.report_problem(Text{"This replay does not play as it was recorded: {}",
                                    "Diese Aufnahme läuft anders als aufgezeichnet: {}"}
                                   .with(departure));
    }
}

ViewerScreen::ViewerScreen(Context& context, const ViewerMark& mark)
    : ViewerScreen(context, mark.line()) {
    line_label_ = mark.label;
    player_ = mark.player;
    playback_.seek(mark.frame - Timeline::lead_in);
}

void ViewerScreen::update() {
    if (leave_on_back(context())) return;
    timeline_.follow_mouse(context().input().mouse(), playback_);
    follow_transport_keys();
    if (!timeline_.is_dragged()) playback_.update(&context().sound());
    context().sound().set_music_paused(playback_.is_paused());
    if (mark_source_) gather_marks();
    follow_commands();
}

void ViewerScreen::follow_transport_keys() {
    const UserInput& input = context().input();
    if (input.pressed(Action::Confirm)) playback_.toggle_pause();
    if (input.pressed(Shortcut{Key::Home})) playback_.seek(0);
    if (input.pressed(Shortcut{Key::End})) playback_.seek(playback_.length());
    for (const int direction : {-1, 1}) {
        const bool is_forward = direction > 0;
        if (input.pressed(is_forward ? Action::Up : Action::Down))
            playback_.change_speed(direction);
        if (input.repeated(is_forward ? Action::Right : Action::Left)) {
            playback_.is_paused() ? playback_.step(direction)
                                  : playback_.seek(playback_.frame() + direction * jump_frames);
        }
        if (input.repeated(is_forward ? next_moment_key : previous_moment_key)) {
            const auto moment = timeline_.moment_beside(playback_.frame(), direction);
            moment ? playback_.seek(*moment) : context().sound().play(Sound::MenuRefused);
        }
    }
}

void ViewerScreen::follow_commands() {
    const UserInput& input = context().input();
    if (input.pressed(other_player_key)) player_ = (player_ + 1) % playback_.game().player_count();
    if (input.pressed(outline_key)) context().settings().combo_overlay ^= true;
    if (input.pressed(report_key)) save_report();
    if (input.pressed(take_over_key)) {
        take_over();
    } else if (input.pressed(coach_key) && line_label_.empty()) {
        coach();
    }
}

/// One key asks for the marks, goes to the next, and there shows the better line.
void ViewerScreen::coach() {
    if (const ViewerMark* mark = present_mark()) {
        playback_.pause();
        context().push<ViewerScreen>(*mark);
    } else if (!timeline_.marks.empty()) {
        const auto next =
            std::ranges::upper_bound(timeline_.marks, playback_.frame(), {}, &ViewerMark::frame);
        const ViewerMark& goal = next == timeline_.marks.end() ? timeline_.marks.front() : *next;
        playback_.seek(goal.frame - Timeline::lead_in);
    } else if (!mark_source_) {
        add_marks(coach_marks(playback_.replay()));
    }
}

void ViewerScreen::gather_marks() {
    const bool has_more = mark_source_(timeline_.marks);
    std::ranges::stable_sort(timeline_.marks, {}, &ViewerMark::frame);
    if (has_more) return;
    mark_source_ = nullptr;
    context().tell(Text{"Chances to extend a chain that were missed: {}",
                        "Verpasste Gelegenheiten, eine Kette zu verlängern: {}"}
                       .with(timeline_.marks.size()));
}

const ViewerMark* ViewerScreen::present_mark() const {
    const auto distance = [&](const ViewerMark& mark) {
        return std::abs(mark.frame - playback_.frame());
    };
    const auto nearest = std::ranges::min_element(timeline_.marks, {}, distance);
    const bool is_near =
        nearest != timeline_.marks.end() && distance(*nearest) <= Timeline::lead_in;
    return is_near ? &*nearest : nullptr;
}

void ViewerScreen::take_over() {
    if (playback_.game().is_over()) {
        context().sound().play(Sound::MenuRefused);
        return context().tell({"The game is over here. Go back a little to take it over.",
                               "Hier ist das Spiel vorbei. Geh etwas zurück, um zu übernehmen."});
    }
    const Replay& replay = playback_.replay();
    if (replay.setup.players[player_].input_method == InputMethod::Pointer &&
        playback_.frame() > 0) {
        context().tell({"This game is played by dragging with the mouse.",
                        "Dieses Spiel wird durch Ziehen mit der Maus gespielt."});
    }
    playback_.pause();
    context().push<PlayScreen>(
        take_over_plan(replay, playback_.frame(), player_, context().language()));
}

void ViewerScreen::save_report() {
    const Replay& replay = playback_.replay();
    const BugReport report = bug_report(replay, playback_.frame(), player_,
                                        fmt::format("seed-{}-player-{}-frame-{}", replay.setup.seed,
                                                    player_ + 1, playback_.frame()));
    const auto file = fresh_file(context(), context().data_folder() / "reports", "report",
                                 report.is_scenario ? ".toml" : ".json");
    try {
        write_file_atomically(file, report.text);
        const Text saved = report.is_scenario
                               ? Text{"Saved as a scenario: {}", "Als Szenario gespeichert: {}"}
                               : Text{"No scenario can express this. The replay up to here is {}",
                                      "Kein Szenario bildet das ab. Die Aufnahme bis hier ist {}"};
        context().tell(saved.with(file.string()));
    } catch (const FileError& error) {
        context().report_problem(Text{"Not saved: {}", "Nicht gespeichert: {}"}.with(error.what()));
    }
}

Text ViewerScreen::caption() const {
    if (!line_label_.empty()) return Text{"Better: {}", "Besser: {}"}.with(line_label_);
    if (const ViewerMark* mark = present_mark()) return mark->label;
    return mark_source_ ? Text{"The coach is looking…", "Der Trainer schaut zu…"} : Text();
}

void ViewerScreen::draw(Canvas& canvas) const {
    const Theme& theme = context().theme();
    {
        const auto smaller = canvas.scaled(viewer_scale, {layout_area.centre().x, 0});
        playback_.view().draw(canvas, board_look(context()), playback_.game());
        if (const Text words = caption(); !words.empty()) {
            const ViewerMark* mark = present_mark();
            const Rect well =
                playback_.view().board(mark != nullptr ? mark->player : player_).well();
            const TextStyle style{.size = 19, .color = theme.text, .align = Align::Centre};
            const float width = well.width - 36;
            const Rect card{well.x + 8, well.y + 8, well.width - 16,
                            canvas.paragraph_height(words, width, style) + 14};
            draw_panel(canvas, theme, card);
            canvas.paragraph(words, {card.x + 10, card.y + 7}, width, style);
        }
    }
    timeline_.draw(canvas, theme, context().input().mouse(), playback_);
}

Text ViewerScreen::title() const {
    return line_label_.empty() ? Text{"Replay", "Aufnahme"} : Text{"Better line", "Besserer Weg"};
}

std::vector<Hint> ViewerScreen::hints() const {
    const bool is_paused = playback_.is_paused();
    std::vector<Hint> hints{{Action::Confirm, is_paused ? Text{"Play", "Los"} : Text{"Pause"}},
                            {Directions{}, is_paused ? Text{"Speed, step", "Tempo, Schritt"}
                                                     : Text{"Speed, jump", "Tempo, Sprung"}},
                            {next_moment_key, {"Chain", "Kette"}},
                            {take_over_key, {"Take over", "Übernehmen"}},
                            {report_key, {"Report", "Bericht"}}};
    if (playback_.game().player_count() == 2) {
        hints.push_back({other_player_key, Text{"P{}", "Sp. {}"}.with(player_ + 1)});
    }
    if (line_label_.empty()) {
        hints.push_back({coach_key, present_mark() != nullptr ? Text{"Show me", "Zeigen"}
                                    : timeline_.marks.empty() ? Text{"Coach", "Trainer"}
                                                              : Text{"Next tip", "Nächster Tipp"}});
    }
    hints.push_back(back_hint());
    return hints;
}

int ViewerScreen::stage() const {
    return scenery_of(playback_.replay().setup);
}

std::optional<Tune> ViewerScreen::tune() const {
    return playback_.game().player_count() == 2 ? Tune::Versus : Tune::Play;
}

}  // namespace panelfall
