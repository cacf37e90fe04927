#include "game/screens/cpu/training_screen.hpp"

#include "engine/formats/attack_file.hpp"
#include "engine/formats/file_walk.hpp"
#include "engine/formats/names.hpp"
#include "engine/search/cpu/replay_attacks.hpp"
#include "game/resources/resources.hpp"
#include "game/screens/cpu/opponents.hpp"
#include "game/screens/play/choices.hpp"
#include "game/screens/play/modes.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/replays/browser_screen.hpp"
#include "game/view/board/block_art.hpp"
#include "game/view/look.hpp"
#include "game/widgets/menu_screen.hpp"

namespace panelfall {
namespace {

using Drill = TrainingScreen::Drill;

Text training_description() {
    return {"Hold out against garbage that comes on a timetable.",
            "Halte gegen Müll durch, der nach Fahrplan kommt."};
}

std::vector<Drill> built_in_drills() {
    static const std::map<std::string, std::string> german{
        {"Drizzle", "Niesel"}, {"Short chains", "Kurze Ketten"}, {"Hail", "Hagel"},
        {"Iron", "Eisen"},     {"Avalanche", "Lawine"},          {"Tempest", "Unwetter"}};
    std::vector<Drill> drills;
    for (const Resource& file : resources_in("training")) {
        AttackPlan plan = parse_attacks(file.bytes);
        const std::string name = plan.pattern().name;
        drills.push_back({{name, german.at(name)}, std::move(plan)});
    }
    return drills;
}

Drill drill_from(const std::filesystem::path& file) {
    AttackPlan plan = load_attacks(file);
    const std::string name = plan.pattern().name;
    return {printable(name.empty() ? file.stem().string() : name), std::move(plan)};
}

PlayPlan training_plan(GameSetup setup, const Drill& drill) {
    setup.attacks = drill.plan;
    return {.setup = std::move(setup), .heading = Text{"Training: {}"}.with(drill.name)};
}

Text rate_label(const AttackPattern& pattern) {
    return Text{"{} cells a minute", "{} Zellen pro Minute"}.with(cells_a_minute(pattern));
}

/// The first attacks of a round, from the bottom up, each with its time.
void draw_timetable(Canvas& canvas, const Theme& theme, const AttackPattern& pattern, Rect area) {
    constexpr float cell = 24;
    constexpr int tallest_shown = 4;
    std::array<const Attack*, 12> first{};
    std::vector<const Attack*> all;
    for (const Attack& attack : pattern.attacks) all.push_back(&attack);
    std::partial_sort_copy(all.begin(), all.end(), first.begin(), first.end(),
                           [](const Attack* a, const Attack* b) { return a->time < b->time; });
    float floor = area.bottom();
    for (const Attack* attack : first) {
        if (attack == nullptr) return;
        const int rows = cells_of(*attack) / attack->width;
        const float height = cell * std::min(rows, tallest_shown);
        const Rect slab{area.x + 72, floor - height, cell * attack->width, height};
        if (slab.y < area.y) return;
        draw_slab(canvas, theme, attack->metal, slab, cell);
        canvas.text(clock_text(attack->time), {slab.x - 12, slab.centre().y},
                    {.size = 18, .color = theme.dim_text, .align = Align::Right, .max_width = 60});
        if (rows > tallest_shown) {
            canvas.text(Text{"{} rows", "{} Reihen"}.with(rows),
                        {slab.centre().x, slab.bottom() - 16},
                        {.size = 18, .align = Align::Centre, .outline = 2});
        }
        floor = slab.y - 8;
    }
}

}  // namespace

void start_training(Context& context, const Launch& launch, const std::filesystem::path& file) {
    PlayPlan plan = training_plan(launched_setup(context, Mode::Training, launch),
                                  file.empty() ? built_in_drills().front() : drill_from(file));
    plan.keeps_seed = launch.seed.has_value();
    seat_cpu(plan, launch.cpu, context.language());
    context.push<PlayScreen>(std::move(plan));
}

void TrainingScreen::add_button(Context& context, Menu& menu) {
    menu.button("Training", [&context] { context.push<TrainingScreen>(); })
        .explained(training_description());
}

TrainingScreen::TrainingScreen(Context& context)
    : ChoiceScreen(context, "Training", training_description()),
      drills_(built_in_drills()),
      chosen_(context.settings().remembered("training", 0)) {
    read_own_files();
    fill_menu();
}

void TrainingScreen::read_own_files() {
    for (const auto& file : files_in(context().data_folder() / "training", {".json", ".txt"})) {
        try {
            drills_.push_back(drill_from(file));
        } catch (const FileError& error) {
            context().report_problem(error.what());
        }
    }
}

void TrainingScreen::fill_menu() {
    std::vector<Text> names;
    names.reserve(drills_.size());
    for (const Drill& drill : drills_) names.push_back(drill.name);
    menu().clear();
    menu()
        .button("Start",
                [this] {
                    const GameSetup setup =
                        GameSetup::of(Mode::Training, context().fresh_seed(),
                                      chosen_level(context()), chosen_rules(context()));
                    context().push<PlayScreen>(training_plan(setup, drills_[chosen_]));
                })
        .explained({"The attacks repeat until you top out.",
                    "Die Angriffe wiederholen sich, bis du oben anstößt."});
    menu()
        .choice({"Attacks", "Angriffe"}, names, chosen_)
        .explained(Text{"Panel Attack's attack files go in {}",
                        "Angriffsdateien aus Panel Attack gehören nach {}"}
                       .with(printable((context().data_folder() / "training").string())));
    menu()
        .button({"Attacks from a replay", "Angriffe aus einer Aufnahme"},
                [this] {
                    open_replay_picker(context(), {"Whose attacks?", "Wessen Angriffe?"},
                                       [this](const Replay& replay) { pick_player(replay); });
                })
        .explained({"Face what either player of a game sent, frame for frame.",
                    "Stell dich genau dem, was jemand in einem Spiel geschickt hat."});
    add_level_row(context(), menu());
    add_rules_row(context(), menu());
}

void TrainingScreen::pick_player(const Replay& replay) {
    Menu& players = context().push<MenuScreen>(Text{"Which player?", "Welche Seite?"}).menu();
    for (int player = 0; player < std::ssize(replay.setup.players); ++player) {
        const AttackPattern pattern = attacks_of(replay, player);
        const Text name = pattern.name.empty() ? Text{"Player {}", "Spieler {}"}.with(player + 1)
                                               : Text{printable(pattern.name)};
        const auto choose = [this, name, pattern] {
            chosen_ = static_cast<int>(drills_.size());
            drills_.push_back({name, AttackPlan(pattern)});
            fill_menu();
            context().pop(2);
        };
        players.button(name, choose)
            .showing(pattern.attacks.empty() ? Text{"sent nothing", "ohne Angriff"}
                                             : rate_label(pattern))
            .enabled(!pattern.attacks.empty());
    }
}

void TrainingScreen::draw_side(Canvas& canvas) const {
    const Theme& theme = context().theme();
    const Drill& drill = drills_[chosen_];
    const AttackPattern& pattern = drill.plan.pattern();
    const float middle = side.centre().x;
    draw_panel(canvas, theme, side);
    TextStyle style{.size = 28, .color = theme.accent, .align = Align::Centre, .max_width = 250};
    canvas.text(drill.name, {middle, side.y + 36}, style);
    style.size = 19;
    style.color = theme.text;
    canvas.text(rate_label(pattern), {middle, side.y + 72}, style);
    style.color = theme.dim_text;
    canvas.text(
        Text{"Repeats every {}", "Von vorn nach {}"}.with(clock_text(round_length(pattern))),
        {middle, side.y + 98}, style);
    draw_timetable(canvas, theme, pattern, {side.x + 20, side.y + 122, side.width - 40, 392});
}

}  // namespace panelfall
