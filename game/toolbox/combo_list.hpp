#pragma once

#include <string>
#include <utility>
#include <vector>

#include "game/toolbox/combo_matcher.hpp"

namespace panelfall {

/// Named sequences that all hear every input.
template <class T>
class ComboList {
public:
    void add(std::string name, ComboMatcher<T> matcher) {
        combos_.emplace_back(std::move(name), std::move(matcher));
    }

    void add(std::string name, std::vector<T> sequence, std::optional<Seconds> longest_gap = {}) {
        add(std::move(name), ComboMatcher<T>(std::move(sequence), longest_gap));
    }

    /// The names of the sequences that this input completes, in the order of adding.
    std::vector<std::string> input(const T& value, Seconds now = {}) {
        std::vector<std::string> completed;
        for (auto& [name, matcher] : combos_) {
            if (matcher.input(value, now) == ComboResult::Complete) completed.push_back(name);
        }
        return completed;
    }

    void reset() {
        for (auto& combo : combos_) combo.second.reset();
    }

private:
    std::vector<std::pair<std::string, ComboMatcher<T>>> combos_;
};

}  // namespace panelfall
