#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "game/view/color.hpp"
#include "game/view/text.hpp"

namespace panelfall {

struct Sky {
    Color top;
    Color bottom;
};

/// Every colour of the game. docs/themes.md describes the file that they come from.
struct Theme {
    Color text;
    Color dim_text;
    Color panel;
    Color panel_edge;
    Color accent;
    Color on_accent;  ///< text on the accent colour
    Color good;
    Color bad;

    Color well;
    Color frame;  ///< around the well
    Color cursor;
    Color slab;
    Color metal;
    std::array<Color, 9> blocks;
    std::array<Color, 9> colour_blind_blocks;

    std::vector<Sky> skies;  ///< never empty

    /// For a block colour from 1 to 9.
    [[nodiscard]] Color block(int colour) const { return blocks.at(colour - 1); }
    [[nodiscard]] Sky sky(int stage) const {
        return skies[static_cast<std::size_t>(stage) % skies.size()];
    }
};

inline constexpr std::string_view default_theme_name = "dusk";

struct LoadedTheme {
    Theme theme;
    std::vector<Text> problems;  ///< for each, the default theme has filled in
};

/// The user's file of that name in `user_folder`, or else the built-in theme.
[[nodiscard]] LoadedTheme load_theme(const std::string& name,
                                     const std::filesystem::path& user_folder);

/// The built-in themes, then the user's.
[[nodiscard]] std::vector<std::string> theme_names(const std::filesystem::path& user_folder);

}  // namespace panelfall
