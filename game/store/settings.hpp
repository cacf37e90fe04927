#pragma once

#include <map>
#include <string>

#include "game/store/bindings.hpp"
#include "game/store/store.hpp"
#include "game/view/theme.hpp"

namespace panelfall {

/// What docs/settings.md describes. Change it freely: it is saved when a screen is left.
struct Settings {
    static constexpr int least_repeat_delay = 2;
    static constexpr int most_repeat_delay = 30;
    static constexpr int longest_name = 16;

    bool full_screen = false;
    int window_width = 0;  ///< 0: to suit the desktop
    int window_height = 0;

    int effects_volume = 80;  ///< of 100
    int music_volume = 50;

    Language language = Language::English;
    std::string theme{default_theme_name};
    bool colour_blind = false;  ///< `Context::theme()` has this applied
    bool reduce_flashing = false;
    bool reduce_shake = false;
    bool combo_overlay = false;  ///< outline the blocks that each Combo tracks

    std::string name;       ///< for records and online play; may be empty
    int repeat_delay = 10;  ///< in frames, for a game's setup
    bool first_pad_is_player_two = false;
    Bindings bindings;

    /// What was last chosen in the menus, by any name: `int& level = remembered("level", 5);`
    /// The file may have been edited, so check the range; a Menu does that for its own rows.
    int& remembered(const std::string& choice, int otherwise) {
        return choices.try_emplace(choice, otherwise).first->second;
    }
    std::string& remembered_text(const std::string& entry) { return entries[entry]; }

    std::map<std::string, int> choices;
    std::map<std::string, std::string> entries;

    bool operator==(const Settings&) const = default;
};

/// An entry that is unusable is reported, and keeps its value from `defaults`.
[[nodiscard]] Settings load_settings(Store& store, Settings defaults);

/// Writes only what differs from `before`, which keeps what another running copy has changed.
bool save_settings(Store& store, const Settings& settings, const Settings& before);

}  // namespace panelfall
