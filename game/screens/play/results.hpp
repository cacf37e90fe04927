#pragma once

#include <functional>
#include <vector>

#include "game/view/text.hpp"

namespace panelfall {

/// What a ResultsScreen says and offers, beside the statistics, "Watch replay" and "Back".
struct Results {
    struct Choice {
        Text label;
        /// Called on the results screen: `context.replace` goes on to another.
        std::function<void()> action;
    };

    /// By default the game's result.
    Text heading{};
    Text note{};
    std::vector<Choice> choices{};
};

}  // namespace panelfall
