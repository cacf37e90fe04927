#include "game/screens/replays/scenario_screen.hpp"

#include "engine/formats/board_text.hpp"
#include "engine/formats/errors.hpp"
#include "engine/formats/scenario_file.hpp"
#include "engine/play/signals.hpp"
#include "game/view/board/game_words.hpp"
#include "game/view/look.hpp"
#include "game/widgets/board_look.hpp"
#include "game/widgets/menu_screen.hpp"

namespace panelfall {
namespace {

constexpr Rect case_panel{384, 46, 536, 596};
constexpr Frame case_lead_frames = 45;
constexpr Frame case_rest_frames = 120;
constexpr Shortcut case_again_key{Key::R, PadInput::X};
constexpr Shortcut case_step_key{Key::Period, PadInput::Y};

}  // namespace

ScenarioScreen::ScenarioScreen(Context& context, const std::filesystem::path& file)
    : Screen(context),
      cases_(load_scenarios(file)),
      signals_(std::make_unique<Signals>()),
      view_({56, case_panel.y + well_frame}) {
    if (cases_.empty()) throw FileError(file.string(), "holds no [[case]]");
    view_.options.alarm = false;
    view_.listen(*signals_);
    begin_case(0);
}

ScenarioScreen::~ScenarioScreen() = default;

void ScenarioScreen::begin_case(std::size_t index) {
    index_ = index % cases_.size();
    const Scenario& scenario = cases_[index_];
    outcome_ = play_scenario(scenario);
    stack_ = Stack(parse_board(scenario.board, scenario.rules), {scenario.level});
    if (!outcome_.swaps.empty()) stack_.place_cursor(outcome_.swaps.front().at);
    next_swap_ = 0;
    age_ = 0;
    view_.clear();
}

void ScenarioScreen::advance() {
    if (++age_ > case_lead_frames && !has_ended()) {
        const Frame now = stack_.frame();
        const bool swaps =
            next_swap_ < outcome_.swaps.size() && outcome_.swaps[next_swap_].frame == now;
        if (swaps) stack_.place_cursor(outcome_.swaps[next_swap_++].at);
        EventLog events;
        stack_.step(swaps ? Input{key::swap} : Input{}, events);
        signals_->publish(now, events);
    }
    view_.update(stack_, &context().sound());
}

void ScenarioScreen::update() {
    if (leave_on_back(context())) return;
    const UserInput& input = context().input();
    if (input.pressed(Action::Confirm)) is_paused_ = !is_paused_;
    if (input.repeated(Action::Left)) begin_case(index_ + cases_.size() - 1);
    if (input.repeated(Action::Right)) begin_case(index_ + 1);
    if (input.pressed(case_again_key)) begin_case(index_);
    if (input.repeated(case_step_key)) {
        is_paused_ = true;
        age_ = std::max(age_, case_lead_frames);
        advance();
    }
    if (is_paused_) return;
    advance();
    // A case that fails stays up.
    if (age_ == case_lead_frames + outcome_.frames + case_rest_frames &&
        index_ + 1 < cases_.size() && outcome_.passes(cases_[index_])) {
        begin_case(index_ + 1);
    }
}

void ScenarioScreen::draw(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const Scenario& scenario = cases_[index_];
    BoardLook look = board_look(context());
    look.combo_overlay = true;
    view_.draw(canvas, look, stack_);

    draw_panel(canvas, theme, case_panel);
    const float middle = case_panel.centre().x;
    const float width = case_panel.width - 40;
    canvas.text(scenario.name, {middle, case_panel.y + 36},
                {.size = 26, .color = theme.accent, .align = Align::Centre, .max_width = width});
    canvas.text(
        Text{"Case {} of {} · {} · Level {} · Frame {}", "Fall {} von {} · {} · Stufe {} · Bild {}"}
            .with(index_ + 1, cases_.size(), label_of(scenario.rules), label_of(scenario.level),
                  stack_.frame()),
        {case_panel.x + 24, case_panel.y + 72},
        {.size = 18, .color = theme.dim_text, .max_width = width});
    draw_events(canvas);
    if (has_ended()) draw_verdict(canvas);
}

void ScenarioScreen::draw_events(Canvas& canvas) const {
    constexpr int lines_in_sight = 14;
    constexpr float pitch = 27;
    const Theme& theme = context().theme();
    const auto& expected = cases_[index_].events;
    const auto& events = outcome_.events;
    const int past = static_cast<int>(
        std::ranges::lower_bound(events, std::optional(stack_.frame()), {}, &EventLine::frame) -
        events.begin());
    const int count = std::max<int>(past, expected ? expected->size() : 0);
    const int first = std::max(0, std::min(past + 3, count) - lines_in_sight);

    const Point left{case_panel.x + 24, case_panel.y + 116};
    const Point right{case_panel.centre().x + 6, left.y};
    TextStyle style{.size = 18, .color = theme.text, .max_width = 240};
    canvas.text({"Played", "Gespielt"}, left, style);
    if (expected) canvas.text({"Expected", "Erwartet"}, right, style);
    canvas.rect({left.x, left.y + 16, case_panel.width - 48, 2}, theme.panel_edge);
    style.size = 16;
    for (int line = first; line < std::min(count, first + lines_in_sight); ++line) {
        const Point down{0, 10 + pitch * static_cast<float>(line - first + 1)};
        const EventLine* wanted =
            expected && line < std::ssize(*expected) ? &(*expected)[line] : nullptr;
        style.color = has_ended() ? theme.bad : theme.dim_text;
        if (line < past) {
            const bool is_met = !expected || (wanted != nullptr && wanted->is_met_by(events[line]));
            style.color = is_met ? theme.good : theme.bad;
            canvas.text(events[line].text(), left + down, style);
        }
        if (wanted != nullptr) canvas.text(wanted->text(), right + down, style);
    }
}

void ScenarioScreen::draw_verdict(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const Scenario& scenario = cases_[index_];
    Text verdict{"Passed", "Bestanden"};
    if (!outcome_.has_events_of(scenario)) {
        verdict = {"Failed: the events differ", "Fehlgeschlagen: andere Ereignisse"};
    } else if (!outcome_.has_board_of(scenario)) {
        verdict = {"Failed: the final board differs", "Fehlgeschlagen: anderes Endbild"};
    } else if (!scenario.events && !scenario.final_board) {
        verdict = {"Played; it expects nothing", "Gespielt; es wird nichts erwartet"};
    }
    const Color color = outcome_.passes(scenario) ? theme.good : theme.bad;
    const Rect bar{case_panel.x + 20, case_panel.bottom() - 64, case_panel.width - 40, 46};
    canvas.rounded_rect(bar, 12, color);
    canvas.text(verdict, bar.centre(),
                {.size = 24, .color = color.darker(0.85F), .align = Align::Centre});
}

std::vector<Hint> ScenarioScreen::hints() const {
    return {{Action::Left, {"Previous", "Voriger"}},
            {Action::Right, {"Next", "Nächster"}},
            {Action::Confirm, is_paused_ ? Text{"Play", "Los"} : Text{"Pause"}},
            {case_step_key, {"Step", "Schritt"}},
            {case_again_key, {"Again", "Noch einmal"}},
            back_hint()};
}

}  // namespace panelfall
