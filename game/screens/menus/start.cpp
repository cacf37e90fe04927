#include "game/screens/menus/start.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include "engine/formats/attack_file.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/json.hpp"
#include "engine/formats/names.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/puzzles/puzzle_file.hpp"
#include "game/extras/dance/dance_screen.hpp"
#include "game/extras/gallows/gallows_screen.hpp"
#include "game/screens/cpu/training_screen.hpp"
#include "game/screens/lessons/lessons.hpp"
#include "game/screens/online/online_menu.hpp"
#include "game/screens/play/modes.hpp"
#include "game/screens/puzzles/puzzle_menu.hpp"
#include "game/screens/replays/scenario_screen.hpp"
#include "game/screens/replays/viewer_screen.hpp"
#include "game/screens/title/title_screen.hpp"

namespace panelfall {
namespace {

template <Mode GameMode>
void start_game(App& app, const Launch& launch) {
    start_mode(app.context(), GameMode, launch);
}

template <typename Extra>
void start_extra(App& app, const Launch& launch) {
    app.context().push<Extra>(launch.seed.value_or(app.context().fresh_seed()));
    if (launch.intro) app.begin_with_intro();
}

struct StartingMode {
    std::string_view name;
    void (*start)(App& app, const Launch& launch);
};

constexpr StartingMode starting_modes[] = {
    {"endless", start_game<Mode::Endless>},
    {"time-attack", start_game<Mode::TimeAttack>},
    {"versus", start_game<Mode::Versus>},
    {"versus-self", start_game<Mode::VersusSelf>},
    {"training",
     [](App& app, const Launch& launch) { start_training(app.context(), launch, launch.attacks); }},
    {"stage-clear", start_game<Mode::StageClear>},
    {"online", [](App& app, const Launch& /*launch*/) { open_online(app.context()); }},
    {"dance-combo", start_extra<DanceScreen>},
    {"galgenraten", start_extra<GallowsScreen>},
};

void start_file(Context& context, const Launch& launch) {
    const std::filesystem::path file = launch.target;
    std::error_code no_file;
    if (!std::filesystem::exists(file, no_file)) {
        throw FileError(printable(launch.target),
                        "no such file or mode. The modes are " + mode_names());
    }
    if (has_extension(launch.target, {".toml"})) {
        context.push<ScenarioScreen>(file);
        return;
    }
    const Json json = parse_file(file, Json::parse);
    if (is_replay(json)) return open_replay_file(context, file);
    if (is_attack_file(json)) return start_training(context, launch, file);
    if (is_puzzle_file(json)) return open_puzzle_file(context, file);
    throw FileError(printable(launch.target), "not a replay, puzzle, attack or scenario file");
}

bool has_game_options(const Launch& launch) {
    return launch.seed || !launch.level.empty() || !launch.rules.empty() || !launch.cpu.empty() ||
           !launch.attacks.empty();
}

}  // namespace

std::string mode_names() {
    std::string names;
    for (const StartingMode& mode : starting_modes) {
        names.append(names.empty() ? "" : ", ").append(mode.name);
    }
    return names;
}

void start(App& app, const Launch& launch) {
    const std::string usual_mode = launch.attacks.empty() ? "endless" : "training";
    const std::string target = launch.target.empty() ? usual_mode : launch.target;
    if (!launch.attacks.empty() && !boost::iequals(target, "training")) {
        throw FileError("--attacks", "only training takes an attack file");
    }
    const bool is_menu = launch.target.empty() && !has_game_options(launch);
    app.context().push<TitleScreen>(is_menu && launch.intro);
    if (is_menu) return offer_lessons_once(app.context());
    for (const StartingMode& mode : starting_modes) {
        if (boost::iequals(mode.name, target)) return mode.start(app, launch);
    }
    start_file(app.context(), launch);
}

}  // namespace panelfall
