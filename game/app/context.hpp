#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>

#include "engine/rules/seeded_random.hpp"
#include "game/app/screen.hpp"
#include "game/app/toasts.hpp"
#include "game/app/user_input.hpp"
#include "game/sound/mixer.hpp"
#include "game/store/progress.hpp"

namespace panelfall {

/// What the outside world hands to the game.
struct Surroundings {
    std::filesystem::path config_folder;
    std::filesystem::path data_folder;
    Language language = Language::English;  ///< until the player picks one
    std::uint64_t entropy = 0;
    std::function<std::chrono::system_clock::time_point()> now;
    /// Hears every problem that the player is told of.
    std::function<void(const std::string&)> log_problem;
};

/// All that screens share.
class Context {
public:
    explicit Context(Surroundings surroundings);

    [[nodiscard]] const UserInput& input() const { return input_; }
    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] Language language() const { return settings_.language; }
    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] Mixer& sound() { return mixer_; }

    /// The JSON files in the data folder.
    [[nodiscard]] Store& store() { return data_; }
    [[nodiscard]] Progress& progress() { return progress_; }
    /// Holds records, replays/ and puzzles/. It may not exist yet.
    [[nodiscard]] const std::filesystem::path& data_folder() const { return data_.folder(); }
    [[nodiscard]] std::filesystem::path theme_folder() const { return config_.folder() / "themes"; }

    /// The wall clock, for dates and file names only.
    [[nodiscard]] std::chrono::system_clock::time_point now() const { return surroundings_.now(); }
    /// The local date as a number, such as 20270131.
    [[nodiscard]] int today() const;
    /// From 1 to 9,999,999: short enough to read out.
    [[nodiscard]] std::uint64_t fresh_seed();
    /// For looping animations. It stands still while the top screen does.
    [[nodiscard]] double seconds() const { return animation_time_.count(); }

    /// Shows a short message over whichever screen is up.
    void tell(const Text& message) { toasts_.add(message, false); }
    void report_problem(const Text& message);
    [[nodiscard]] const Toasts& toasts() const { return toasts_; }

    // These take effect, in order, after the present update. `push` and `replace` construct the
    // screen at once, with this context as its first argument.
    template <typename NewScreen, typename... Arguments>
    NewScreen& push(Arguments&&... arguments) {
        auto screen = std::make_unique<NewScreen>(*this, std::forward<Arguments>(arguments)...);
        NewScreen& pushed = *screen;
        changes_.push_back({0, std::move(screen)});
        return pushed;
    }
    template <typename NewScreen, typename... Arguments>
    NewScreen& replace(Arguments&&... arguments) {
        NewScreen& pushed = push<NewScreen>(std::forward<Arguments>(arguments)...);
        changes_.back().pops = 1;
        return pushed;
    }
    void pop(std::size_t count = 1) { changes_.push_back({count, nullptr}); }
    void quit();

private:
    friend class App;

    struct Change {
        std::size_t pops = 0;
        std::unique_ptr<Screen> pushed;
    };

    /// Brings the theme and the volumes into line with the settings.
    void apply_settings();
    void save_changed_settings();

    Surroundings surroundings_;
    Toasts toasts_;
    Settings settings_;
    Settings saved_settings_;
    Store config_;
    Store data_;
    Progress progress_;
    UserInput input_{settings_};
    Mixer mixer_;
    SeededRandom seeds_;
    std::optional<std::string> loaded_theme_name_;
    Theme theme_;
    std::array<Color, 9> usual_blocks_;
    Seconds animation_time_{};
    std::vector<Change> changes_;
};

}  // namespace panelfall
