#include "game/platform/surroundings.hpp"

#include <cstdlib>
#include <random>

#include <pwd.h>
#include <unistd.h>

#include "engine/formats/errors.hpp"

namespace panelfall {
namespace {

std::string environment(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::filesystem::path home_folder() {
    if (const std::string home = environment("HOME"); !home.empty()) return home;
    const passwd* const user = getpwuid(getuid());
    return user == nullptr ? "." : user->pw_dir;
}

/// The XDG specification has a relative path ignored.
std::filesystem::path user_folder(const char* variable, const char* under_home) {
    const std::filesystem::path base = environment(variable);
    return (base.is_absolute() ? base : home_folder() / under_home) / "panelfall";
}

Language system_language() {
    for (const char* const variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string locale = environment(variable);
        if (!locale.empty()) return locale.starts_with("de") ? Language::German : Language::English;
    }
    return Language::English;
}

}  // namespace

Surroundings system_surroundings() {
    return {.config_folder = user_folder("XDG_CONFIG_HOME", ".config"),
            .data_folder = user_folder("XDG_DATA_HOME", ".local/share"),
            .language = system_language(),
            .entropy = std::random_device()(),
            .now = [] { return std::chrono::system_clock::now(); },
            .log_problem =
                [](const std::string& problem) {
                    fmt::print(stderr, "panelfall: {}\n", printable(problem));
                }};
}

}  // namespace panelfall
