#include "engine/cli/command.hpp"

#include <charconv>

#include "engine/formats/errors.hpp"
#include "engine/formats/names.hpp"

namespace panelfall {

void add_jobs_option(CLI::App& command, int& jobs) {
    jobs = all_cores();
    command.add_option("-j,--jobs", jobs, "Threads (default: all cores)")
        ->check(CLI::Range(1, 1024));
}

CLI::Option* add_seed_option(CLI::App& command, std::uint64_t& seed, const std::string& help) {
    const auto parse = [&seed](const std::string& text) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
        if (error != std::errc() || *end != '\0') {
            throw CLI::ValidationError("--seed", "expected a whole number from 0 to 2^64 - 1");
        }
    };
    return command.add_option_function<std::string>("--seed", parse, help)->type_name("N");
}

void SetupOptions::add_to(CLI::App& command) {
    add_seed_option(command, seed, "The seed that deals the blocks (default: 1)");
    command
        .add_option("--level", level, "1 to 11, a classic level and speed (hard:20), or two (10,8)")
        ->capture_default_str();
    command.add_option("--rules", rules, "cascade or arcade")->capture_default_str();
}

GameSetup SetupOptions::setup(Mode mode) const {
    const RuleSet rule_set = at_place("--rules", [&] { return parse_name<RuleSet>(rules); });
    return at_place("--level", [&] { return parse_setup(mode, seed, level, rule_set); });
}

}  // namespace panelfall
