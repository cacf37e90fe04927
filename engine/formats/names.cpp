#include "engine/formats/names.hpp"

#include <charconv>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <strings.h>

#include "engine/formats/errors.hpp"

namespace panelfall {
namespace {

using namespace std::string_view_literals;

/// In the order of the enumerators.
template <typename Enum>
constexpr std::array<std::string_view, 0> names{};
template <>
constexpr std::array names<Mode>{"endless"sv,     "time-attack"sv, "versus"sv,
                                 "versus-self"sv, "training"sv,    "stage-clear"sv};
template <>
constexpr std::array names<RuleSet>{"cascade"sv, "arcade"sv};
template <>
constexpr std::array names<Result>{"unfinished"sv, "p1"sv,      "p2"sv,     "draw"sv,
                                   "topped-out"sv, "time-up"sv, "cleared"sv};
template <>
constexpr std::array names<Difficulty>{"easy"sv, "normal"sv, "hard"sv, "ex"sv};
template <>
constexpr std::array names<InputMethod>{"keys"sv, "pointer"sv};
template <>
constexpr std::array names<SpeedUp>{"timed"sv, "counted"sv};
template <>
constexpr std::array names<StopFormula>{"modern"sv, "classic"sv};

template <typename Enum>
std::string_view listed_name(Enum value) {
    return names<Enum>[static_cast<int>(value)];
}

std::optional<int> index_of(std::span<const std::string_view> choices, std::string_view name) {
    for (int i = 0; i < std::ssize(choices); ++i) {
        if (choices[i].size() == name.size() &&
            strncasecmp(choices[i].data(), name.data(), name.size()) == 0) {
            return i;
        }
    }
    return std::nullopt;
}

std::optional<int> number_from_one(std::string_view text, int most) {
    int number = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, number).ptr != end) return std::nullopt;
    return number >= 1 && number <= most ? std::optional(number) : std::nullopt;
}

}  // namespace

// clang-format off
std::string_view name_of(Mode mode) { return listed_name(mode); }
std::string_view name_of(RuleSet rules) { return listed_name(rules); }
std::string_view name_of(Result result) { return listed_name(result); }
std::string_view name_of(Difficulty difficulty) { return listed_name(difficulty); }
std::string_view name_of(InputMethod method) { return listed_name(method); }
std::string_view name_of(SpeedUp speed_up) { return listed_name(speed_up); }
std::string_view name_of(StopFormula formula) { return listed_name(formula); }
// clang-format on

template <typename Enum>
Enum parse_name(std::string_view name) {
    if (const auto index = index_of(names<Enum>, name)) return static_cast<Enum>(*index);
    throw FileError(
        fmt::format("expected one of {}, found {}", fmt::join(names<Enum>, ", "), in_quotes(name)));
}

template Mode parse_name(std::string_view);
template RuleSet parse_name(std::string_view);
template Result parse_name(std::string_view);
template Difficulty parse_name(std::string_view);
template InputMethod parse_name(std::string_view);
template SpeedUp parse_name(std::string_view);
template StopFormula parse_name(std::string_view);

std::string name_of(const Level& level) {
    for (int number = 1; number <= max_modern_level; ++number) {
        if (level == Level::modern(number)) return std::to_string(number);
    }
    for (const Difficulty difficulty :
         {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Ex}) {
        if (level == Level::classic(difficulty, level.speed, true) ||
            level == Level::classic(difficulty, level.speed, false)) {
            return fmt::format("{}:{}", name_of(difficulty), level.speed);
        }
    }
    return "custom";
}

Level parse_level(std::string_view text, Mode mode) {
    if (const auto number = number_from_one(text, max_modern_level)) return Level::modern(*number);
    const std::size_t colon = text.find(':');
    const auto difficulty = index_of(names<Difficulty>, text.substr(0, colon));
    const auto speed =
        colon == std::string_view::npos ? 1 : number_from_one(text.substr(colon + 1), max_speed);
    if (!difficulty || !speed) {
        throw FileError(fmt::format(
            "expected a level from 1 to 11, or easy, normal, hard or ex with a speed from 1 to 99 "
            "(as in hard:20), found {}",
            in_quotes(text)));
    }
    if (mode == Mode::Versus || mode == Mode::VersusSelf || mode == Mode::Training) {
        throw FileError(fmt::format("{} takes a level from 1 to 11: classic levels have no garbage",
                                    name_of(mode)));
    }
    return Level::classic(static_cast<Difficulty>(*difficulty), *speed, mode == Mode::Endless);
}

GameSetup parse_setup(Mode mode, std::uint64_t seed, std::string_view levels, RuleSet rules) {
    const std::size_t comma = levels.find(',');
    GameSetup setup = GameSetup::of(mode, seed, parse_level(levels.substr(0, comma), mode), rules);
    if (comma == std::string_view::npos) return setup;
    if (mode != Mode::Versus && mode != Mode::TimeAttack) {
        throw FileError(fmt::format("{} is for one player, so it takes one level", name_of(mode)));
    }
    setup.players.resize(2);
    setup.players[1].level = parse_level(levels.substr(comma + 1), mode);
    return setup;
}

std::string clock_text(Frame frames) {
    const int seconds = frames / frames_per_second;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace panelfall
