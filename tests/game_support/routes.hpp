#pragma once

#include <map>

#include "game/screens/title/title_screen.hpp"
#include "tests/game_support/test_app.hpp"

namespace panelfall {

/// Which row to choose on each screen, from the title on.
using Route = std::vector<int>;

inline void choose_row(TestApp& game, int row) {
    for (int step = 0; step < row; ++step) game.press(Key::Down);
    game.press(Key::Enter);
}

inline void follow(TestApp& game, const Route& route) {
    game.open<TitleScreen>(false);
    for (const int row : route) choose_row(game, row);
}

/// Its entries would listen or call on the real network.
inline bool is_online(TestApp& game) {
    return game.title() == "Online";
}

/// A route to each screen that up to three choices lead to, by its title.
inline const std::map<std::string, Route>& routes() {
    static const auto found = [] {
        constexpr int most_rows = 8;
        std::map<std::string, Route> known{{"", {}}};
        std::vector<Route> unexplored{{}};
        for (std::size_t next = 0; next < unexplored.size(); ++next) {
            for (int row = 0; row < most_rows; ++row) {
                Route route = unexplored[next];
                route.push_back(row);
                TestApp game;
                follow(game, route);
                if (game.title() == "closed" || !known.emplace(game.title(), route).second)
                    continue;
                if (route.size() < 3 && !is_online(game)) unexplored.push_back(route);
            }
        }
        return known;
    }();
    return found;
}

}  // namespace panelfall
