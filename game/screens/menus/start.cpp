#include "game/screens/menus/start.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include "engine/formats/errors.hpp"
#include "game/extras/dance/dance_screen.hpp"
#include "game/extras/gallows/gallows_screen.hpp"
#include "game/screens/title/title_screen.hpp"

namespace panelfall {
namespace {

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
    {"dance-combo", start_extra<DanceScreen>},
    {"galgenraten", start_extra<GallowsScreen>},
};

}  // namespace

std::string mode_names() {
    std::string names;
    for (const StartingMode& mode : starting_modes) {
        names.append(names.empty() ? "" : ", ").append(mode.name);
    }
    return names;
}

void start(App& app, const Launch& launch) {
    app.context().push<TitleScreen>(launch.intro && launch.target.empty());
    if (launch.target.empty()) return;
    for (const StartingMode& mode : starting_modes) {
        if (boost::iequals(mode.name, launch.target)) return mode.start(app, launch);
    }
    throw FileError(printable(launch.target),
                    "no such file or mode. The modes are " + mode_names());
}

}  // namespace panelfall
