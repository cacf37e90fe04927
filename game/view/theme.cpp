#include "game/view/theme.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include "engine/formats/files.hpp"
#include "engine/formats/toml_text.hpp"
#include "game/resources/resources.hpp"

namespace panelfall {
namespace {

using ThemeNode = toml::node_view<const toml::node>;

/// "#rrggbb" or "#rgb", with or without the "#".
bool read_part(ThemeNode node, Color& color) {
    std::string digits = boost::trim_copy(node.value_or(std::string()));
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 3) {
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    }
    std::uint32_t value = 0;
    const char* const end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, value, 16).ptr != end) {
        return false;
    }
    color = Color::rgb(value);
    return true;
}

template <std::size_t Count>
bool read_part(ThemeNode node, std::array<Color, Count>& colors) {
    if (!node.is_array() || node.as_array()->size() != Count) return false;
    std::array<Color, Count> read;
    for (std::size_t index = 0; index < Count; ++index) {
        if (!read_part(node[index], read[index])) return false;
    }
    colors = read;
    return true;
}

bool read_part(ThemeNode node, std::vector<Sky>& skies) {
    if (!node.is_array() || node.as_array()->empty()) return false;
    std::vector<Sky> read;
    for (const toml::node& entry : *node.as_array()) {
        std::array<Color, 2> pair;
        if (!read_part(ThemeNode(entry), pair)) return false;
        read.push_back({pair[0], pair[1]});
    }
    skies = std::move(read);
    return true;
}

/// Parts that the file lacks, or gets wrong, stay as they are in `loaded`.
void read_theme(std::string_view text, const std::string& file, LoadedTheme& loaded) {
    const toml::table table = parse_toml(text);
    std::vector<std::string_view> missing;
    const auto read = [&](std::string_view path, auto& part, const Text& expected) {
        const ThemeNode node = table.at_path(path);
        if (!node) {
            missing.push_back(path);
        } else if (!read_part(node, part)) {
            loaded.problems.push_back(
                Text{"{}, line {}: {} must be {}. The default is used.",
                     "{}, Zeile {}: {} erwartet {}. Es gilt die Vorgabe."}
                    .with(file, node.node()->source().begin.line, path, expected));
        }
    };
    const Text one{"a colour such as \"#ffc93c\"", "eine Farbe wie \"#ffc93c\""};
    const Text nine{"a list of nine colours", "eine Liste von neun Farben"};
    Theme& theme = loaded.theme;
    read("interface.text", theme.text, one);
    read("interface.dim_text", theme.dim_text, one);
    read("interface.panel", theme.panel, one);
    read("interface.panel_edge", theme.panel_edge, one);
    read("interface.accent", theme.accent, one);
    read("interface.on_accent", theme.on_accent, one);
    read("interface.good", theme.good, one);
    read("interface.bad", theme.bad, one);
    read("board.well", theme.well, one);
    read("board.frame", theme.frame, one);
    read("board.cursor", theme.cursor, one);
    read("board.slab", theme.slab, one);
    read("board.metal", theme.metal, one);
    read("board.blocks", theme.blocks, nine);
    read("board.colour_blind_blocks", theme.colour_blind_blocks, nine);
    read("background.skies", theme.skies,
         {"a list of pairs of colours", "eine Liste von Farbpaaren"});
    if (missing.empty()) return;
    loaded.problems.push_back(
        Text{"{} lacks {}. The default is used.", "In {} fehlt {}. Es gilt die Vorgabe."}.with(
            file, fmt::format("{}", fmt::join(missing, ", "))));
}

std::map<std::string, std::filesystem::path> user_themes(const std::filesystem::path& folder) {
    std::map<std::string, std::filesystem::path> themes;
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator(folder, no_folder)) {
        if (has_extension(entry.path().string(), {".toml"})) {
            themes.emplace(entry.path().stem().string(), entry.path());
        }
    }
    return themes;
}

std::optional<Resource> built_in_theme(std::string_view name) {
    for (const Resource& file : resources_in("themes")) {
        if (std::filesystem::path(file.name).stem() == name) return file;
    }
    return std::nullopt;
}

}  // namespace

LoadedTheme load_theme(const std::string& name, const std::filesystem::path& user_folder) {
    LoadedTheme loaded;
    read_theme(resource(fmt::format("themes/{}.toml", default_theme_name)), {}, loaded);
    const auto files = user_themes(user_folder);
    if (const auto own = files.find(name); own != files.end()) {
        const std::string file = own->second.filename().string();
        try {
            const std::string text = read_file(own->second);
            at_place(file, [&] { read_theme(text, file, loaded); });
        } catch (const FileError& error) {
            loaded.problems.push_back(
                Text{"{}. The default theme is used.", "{}. Es gilt das Standarddesign."}.with(
                    error.what()));
        }
    } else if (const auto built_in = built_in_theme(name)) {
        read_theme(built_in->bytes, name, loaded);
    } else {
        loaded.problems.push_back(Text{"There is no theme \"{}\" in {}. The default is used.",
                                       "Das Design „{}“ fehlt in {}. Es gilt die Vorgabe."}
                                      .with(name, user_folder.string()));
    }
    return loaded;
}

std::vector<std::string> theme_names(const std::filesystem::path& user_folder) {
    std::vector<std::string> names;
    for (const Resource& file : resources_in("themes")) {
        names.push_back(std::filesystem::path(file.name).stem().string());
    }
    for (const auto& own : user_themes(user_folder)) {
        if (!built_in_theme(own.first)) names.push_back(own.first);
    }
    return names;
}

}  // namespace panelfall
