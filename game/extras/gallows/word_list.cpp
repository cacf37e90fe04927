#include "game/extras/gallows/word_list.hpp"

#include <sstream>

#include "game/resources/resources.hpp"

namespace panelfall {

std::vector<Noun> german_nouns() {
    std::istringstream lines{std::string(resource("words/nouns.txt"))};
    std::vector<Noun> nouns;
    Text topic;
    for (std::string line; std::getline(lines >> std::ws, line);) {
        line.erase(line.find_last_not_of(" \r") + 1);
        if (line.starts_with("# ")) {
            const auto slash = line.find(" / ");
            topic = {line.substr(slash + 3), line.substr(2, slash - 2)};
        } else {
            nouns.push_back({line, topic});
        }
    }
    return nouns;
}

}  // namespace panelfall
