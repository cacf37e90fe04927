#include "game/store/settings.hpp"

#include <limits>

#include <boost/algorithm/string/predicate.hpp>
#include <nlohmann/json.hpp>

namespace panelfall {
namespace {

constexpr StoredFile settings_file{"settings", 1};

// Each kind of entry says what it expects, reads a value if that is usable, and writes one.

struct SwitchEntry {
    static Text expected() { return {"true or false", "true oder false"}; }
    static std::optional<bool> read(const nlohmann::json& value) {
        return value.is_boolean() ? std::optional(value.get<bool>()) : std::nullopt;
    }
    static nlohmann::json write(bool value) { return value; }
};

struct NumberEntry {
    int least = std::numeric_limits<int>::min();
    int most = std::numeric_limits<int>::max();

    [[nodiscard]] Text expected() const {
        return Text{"a whole number from {} to {}", "eine ganze Zahl von {} bis {}"}.with(least,
                                                                                          most);
    }
    [[nodiscard]] std::optional<int> read(const nlohmann::json& value) const {
        if (!value.is_number()) return std::nullopt;
        const auto number = value.get<double>();
        if (number < least || number > most || number != value.get<int>()) return std::nullopt;
        return value.get<int>();
    }
    static nlohmann::json write(int value) { return value; }
};

struct WordsEntry {
    std::size_t longest = 255;

    [[nodiscard]] Text expected() const {
        return Text{"a text of up to {} characters", "einen Text mit bis zu {} Zeichen"}.with(
            longest);
    }
    [[nodiscard]] std::optional<std::string> read(const nlohmann::json& value) const {
        if (!value.is_string() || to_utf32(value.get<std::string>()).size() > longest) {
            return std::nullopt;
        }
        return value.get<std::string>();
    }
    static nlohmann::json write(const std::string& value) { return value; }
};

struct LanguageEntry {
    static Text expected() { return {R"("en" or "de")", R"("en" oder "de")"}; }
    static std::optional<Language> read(const nlohmann::json& value) {
        if (!value.is_string()) return std::nullopt;
        if (boost::iequals(value.get<std::string>(), "en")) return Language::English;
        if (boost::iequals(value.get<std::string>(), "de")) return Language::German;
        return std::nullopt;
    }
    static nlohmann::json write(Language value) { return value == Language::German ? "de" : "en"; }
};

template <auto Named, auto NameOf>
struct InputsEntry {
    using Inputs = std::vector<typename decltype(Named(""))::value_type>;

    static Text expected() { return {"a list of known names", "eine Liste bekannter Namen"}; }
    static std::optional<Inputs> read(const nlohmann::json& names) {
        Inputs inputs;
        for (const nlohmann::json& name : names) {
            const auto input = name.is_string() ? Named(name.get<std::string>()) : std::nullopt;
            if (!input) return std::nullopt;
            inputs.push_back(*input);
        }
        return inputs.empty() ? std::nullopt : std::optional(inputs);
    }
    static nlohmann::json write(const Inputs& inputs) {
        auto names = nlohmann::json::array();
        for (const auto input : inputs) names.push_back(std::string(NameOf(input)));
        return names;
    }
};

/// Calls `visit(place in the file, member, kind of entry)` for each setting.
template <typename AnySettings, typename Visit>
void for_each_setting(AnySettings& settings, const Visit& visit) {
    constexpr int widest_window = 16384;
    visit("/full_screen", settings.full_screen, SwitchEntry{});
    visit("/window_width", settings.window_width, NumberEntry{0, widest_window});
    visit("/window_height", settings.window_height, NumberEntry{0, widest_window});
    visit("/effects_volume", settings.effects_volume, NumberEntry{0, 100});
    visit("/music_volume", settings.music_volume, NumberEntry{0, 100});
    visit("/language", settings.language, LanguageEntry{});
    visit("/theme", settings.theme, WordsEntry{});
    visit("/colour_blind", settings.colour_blind, SwitchEntry{});
    visit("/reduce_flashing", settings.reduce_flashing, SwitchEntry{});
    visit("/reduce_shake", settings.reduce_shake, SwitchEntry{});
    visit("/combo_overlay", settings.combo_overlay, SwitchEntry{});
    visit("/name", settings.name, WordsEntry{Settings::longest_name});
    visit("/repeat_delay", settings.repeat_delay,
          NumberEntry{Settings::least_repeat_delay, Settings::most_repeat_delay});
    visit("/first_pad_is_player_two", settings.first_pad_is_player_two, SwitchEntry{});

    constexpr std::array seats{"solo", "player1", "player2"};
    constexpr std::array controls{"up", "down", "left", "right", "swap", "raise"};
    for (const Seat seat : all_seats) {
        for (const Control control : all_controls) {
            const std::string place = fmt::format("{}/{}", seats.at(static_cast<std::size_t>(seat)),
                                                  controls.at(static_cast<std::size_t>(control)));
            auto& binding = settings.bindings.of(seat, control);
            visit("/keys/" + place, binding.keys, InputsEntry<key_named, key_name>{});
            visit("/pad/" + place, binding.pad, InputsEntry<pad_input_named, pad_input_name>{});
        }
    }
    using Place = nlohmann::json::json_pointer;
    for (auto& [name, choice] : settings.choices)
        visit((Place("/choices") / name).to_string(), choice, NumberEntry{});
    for (auto& [name, entry] : settings.entries)
        visit((Place("/entries") / name).to_string(), entry, WordsEntry{});
}

/// Each setting under its place in the file.
nlohmann::json::object_t settings_by_place(const Settings& settings) {
    nlohmann::json::object_t entries;
    for_each_setting(settings, [&](const std::string& place, const auto& member, auto kind) {
        entries[place] = kind.write(member);
    });
    return entries;
}

/// A misspelt name would otherwise go unnoticed.
void report_unknown_entries(Store& store, const nlohmann::json& file, const Settings& settings) {
    nlohmann::json::object_t known = settings_by_place(settings);
    known.insert({{"/format", {}}, {"/version", {}}});
    const nlohmann::json leaves = file.flatten();
    for (const auto& leaf : leaves.items()) {
        const std::string& place = leaf.key();
        const bool is_in_known_list = known.contains(place.substr(0, place.rfind('/')));
        if (leaf.value().is_null() || known.contains(place) || is_in_known_list) continue;
        store.report_entry(settings_file, place.substr(1),
                           {"the name of a setting", "den Namen einer Einstellung"});
    }
}

}  // namespace

Settings load_settings(Store& store, Settings defaults) {
    store.read(settings_file, [&](const nlohmann::json& file) {
        Settings settings = defaults;
        for (const auto& choice : file.value("choices", nlohmann::json::object_t())) {
            settings.choices.try_emplace(choice.first);
        }
        for (const auto& entry : file.value("entries", nlohmann::json::object_t())) {
            settings.entries.try_emplace(entry.first);
        }
        for_each_setting(settings, [&](const std::string& place, auto& member, auto kind) {
            const nlohmann::json::json_pointer pointer(place);
            if (!file.contains(pointer)) return;
            if (const auto value = kind.read(file.at(pointer))) {
                member = *value;
            } else {
                store.report_entry(settings_file, place.substr(1), kind.expected());
            }
        });
        report_unknown_entries(store, file, settings);
        defaults = settings;
    });
    return defaults;
}

bool save_settings(Store& store, const Settings& settings, const Settings& before) {
    auto unchanged = settings_by_place(before);
    return store.update(settings_file, [&](nlohmann::json& file) {
        for (const auto& [place, value] : settings_by_place(settings)) {
            nlohmann::json& stored = file[nlohmann::json::json_pointer(place)];
            if (stored.is_null() || value != unchanged[place]) stored = value;
        }
    });
}

}  // namespace panelfall
