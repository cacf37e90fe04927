#include "game/store/progress.hpp"

#include <limits>

#include <nlohmann/json.hpp>

namespace panelfall {
namespace {

constexpr StoredFile progress_file{"progress", 1};

}  // namespace

Progress::Progress(Store& store) : store_(store) {
    store_.read(progress_file, [this](const nlohmann::json& file) { merge(file); });
}

int Progress::of(std::string_view name) const {
    const auto found = figures_.find(name);
    return found == figures_.end() ? 0 : found->second;
}

bool Progress::raise(const std::string& name, int figure) {
    if (figure <= of(name)) return false;
    figures_[name] = figure;
    store_.update(progress_file, [this](nlohmann::json& file) {
        merge(file);
        file["figures"].update(nlohmann::json(figures_));
    });
    return true;
}

void Progress::merge(const nlohmann::json& file) {
    for (const auto& [name, figure] : file.value("figures", nlohmann::json::object_t())) {
        if (figure.is_number_unsigned() && figure <= std::numeric_limits<int>::max()) {
            figures_[name] = std::max(of(name), figure.get<int>());
        } else {
            store_.report_entry(progress_file, name, {"a whole number", "eine ganze Zahl"});
        }
    }
}

}  // namespace panelfall
