#pragma once

#include <map>
#include <string>
#include <string_view>

#include "game/store/store.hpp"

namespace panelfall {

/// Named figures that only go up, kept in progress.json: stages cleared, puzzles solved, best
/// scores.
class Progress {
public:
    explicit Progress(Store& store);

    /// 0 until it has been raised. Cheap enough for every frame.
    [[nodiscard]] int of(std::string_view name) const;

    /// Saves `figure` at once if it is higher than the one kept, and returns whether it was.
    bool raise(const std::string& name, int figure = 1);

private:
    void merge(const nlohmann::json& file);

    Store& store_;
    std::map<std::string, int, std::less<>> figures_;
};

}  // namespace panelfall
