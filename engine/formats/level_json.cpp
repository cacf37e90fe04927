#include "engine/formats/level_json.hpp"

#include <nlohmann/json.hpp>

#include "engine/formats/names.hpp"

namespace panelfall {
namespace {

struct Figure {
    std::int16_t Level::*member;
    const char* name;
    /// The object within `levelData`, if any, and the key in it.
    const char* panel_attack_group;
    const char* panel_attack_name;
    int least;
    int most;
};

// The grid keeps hover deadlines in 8 bits and match deadlines in 16, which bounds the times.
constexpr std::array<Figure, 15> level_figures{{
    {&Level::speed, "speed", nullptr, "startingSpeed", 1, max_speed},
    {&Level::colours, "colours", nullptr, "colors", 4, 7},
    {&Level::health, "health", nullptr, "maxHealth", 1, 30'000},
    {&Level::shock_every, "shock_every", nullptr, "shockFrequency", 1, 30'000},
    {&Level::shock_cap, "shock_cap", nullptr, "shockCap", 0, 30'000},
    {&Level::hover, "hover", "frameConstants", "HOVER", 0, 180},
    {&Level::garbage_hover, "garbage_hover", "frameConstants", "GARBAGE_HOVER", 0, 180},
    {&Level::flash, "flash", "frameConstants", "FLASH", 0, 3600},
    {&Level::face, "face", "frameConstants", "FACE", 0, 3600},
    {&Level::pop, "pop", "frameConstants", "POP", 1, 600},
    {&Level::combo_stop, "combo_stop", "stop", "comboConstant", -30'000, 30'000},
    {&Level::chain_stop, "chain_stop", "stop", "chainConstant", -30'000, 30'000},
    {&Level::danger_stop, "danger_stop", "stop", "dangerConstant", -30'000, 30'000},
    {&Level::stop_step, "stop_step", "stop", "coefficient", -30'000, 30'000},
    {&Level::danger_step, "danger_step", "stop", "dangerCoefficient", -30'000, 30'000},
}};

}  // namespace

Level read_level(const Json& json) {
    Level level;
    for (const Figure& figure : level_figures) {
        level.*figure.member =
            static_cast<std::int16_t>(json[figure.name].integer(figure.least, figure.most));
    }
    level.speed_up = json["speed_up"].parsed(parse_name<SpeedUp>);
    level.stop_formula = json["stop_formula"].parsed(parse_name<StopFormula>);
    level.neighbours_differ = json["neighbours_differ"].boolean();
    return level;
}

nlohmann::ordered_json level_json(const Level& level) {
    nlohmann::ordered_json json;
    for (const Figure& figure : level_figures) json[figure.name] = level.*figure.member;
    json["speed_up"] = name_of(level.speed_up);
    json["stop_formula"] = name_of(level.stop_formula);
    json["neighbours_differ"] = level.neighbours_differ;
    return json;
}

Level read_panel_attack_level(const Json& json, bool has_garbage) {
    Level level;
    for (const Figure& figure : level_figures) {
        const Json group =
            figure.panel_attack_group != nullptr ? json[figure.panel_attack_group] : json;
        if (figure.member == &Level::garbage_hover && !has_garbage &&
            !group.has(figure.panel_attack_name)) {
            continue;
        }
        level.*figure.member = static_cast<std::int16_t>(
            group[figure.panel_attack_name].integer(figure.least, figure.most));
    }
    level.speed_up = static_cast<SpeedUp>(json["speedIncreaseMode"].integer(1, 2) - 1);
    level.stop_formula = static_cast<StopFormula>(json["stop"]["formula"].integer(1, 2) - 1);
    return level;
}

}  // namespace panelfall
