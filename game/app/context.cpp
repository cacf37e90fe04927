#include "game/app/context.hpp"

#include <limits>

#include <fmt/chrono.h>

namespace panelfall {

Context::Context(Surroundings surroundings)
    : surroundings_(std::move(surroundings)),
      config_(surroundings_.config_folder, [this](const Text& text) { report_problem(text); }),
      data_(surroundings_.data_folder, [this](const Text& text) { report_problem(text); }),
      progress_(data_),
      seeds_(surroundings_.entropy) {
    settings_.language = surroundings_.language;
    settings_ = load_settings(config_, settings_);
    saved_settings_ = settings_;
    apply_settings();
}

int Context::today() const {
    const std::tm date = fmt::localtime(std::chrono::system_clock::to_time_t(now()));
    return (date.tm_year + 1900) * 10'000 + (date.tm_mon + 1) * 100 + date.tm_mday;
}

std::uint64_t Context::fresh_seed() {
    return seeds_.draw(9'999'999);
}

void Context::report_problem(const Text& message) {
    toasts_.add(message, true);
    if (surroundings_.log_problem) surroundings_.log_problem(message.in(language()));
}

void Context::quit() {
    pop(std::numeric_limits<std::size_t>::max());
}

void Context::apply_settings() {
    if (loaded_theme_name_ != settings_.theme) {
        loaded_theme_name_ = settings_.theme;
        const LoadedTheme loaded = load_theme(settings_.theme, theme_folder());
        theme_ = loaded.theme;
        usual_blocks_ = theme_.blocks;
        for (const Text& problem : loaded.problems) report_problem(problem);
    }
    theme_.blocks = settings_.colour_blind ? theme_.colour_blind_blocks : usual_blocks_;
    constexpr float per_cent = 0.01F;
    mixer_.set_volumes(static_cast<float>(settings_.effects_volume) * per_cent,
                       static_cast<float>(settings_.music_volume) * per_cent);
}

void Context::save_changed_settings() {
    if (settings_ != saved_settings_ && save_settings(config_, settings_, saved_settings_)) {
        saved_settings_ = settings_;
    }
}

}  // namespace panelfall
