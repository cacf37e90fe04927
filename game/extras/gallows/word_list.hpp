#pragma once

#include <string>
#include <vector>

#include "game/view/text.hpp"

namespace panelfall {

struct Noun {
    std::string spelling;
    Text topic;
};

/// The nouns of data/words/nouns.txt, where a line "# German / English" starts each topic.
[[nodiscard]] std::vector<Noun> german_nouns();

}  // namespace panelfall
