#include "game/screens/menus/start.hpp"

#include "game/screens/title/title_screen.hpp"

namespace panelfall {

std::string mode_names() {
    return {};
}

void start(App& app, const Launch& launch) {
    app.context().push<TitleScreen>(launch.intro);
}

}  // namespace panelfall
