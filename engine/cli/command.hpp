#pragma once

#include <functional>

#include <CLI/CLI.hpp>

#include "engine/cli/batch.hpp"
#include "engine/play/game_setup.hpp"

namespace panelfall {

/// What a command does once its options are parsed. It may throw FileError.
using Action = std::function<ExitCode()>;
/// Declares a command's options, and returns its action.
using Command = Action(CLI::App&);

void add_jobs_option(CLI::App& command, int& jobs);
/// Any whole number that fits in 64 bits. CLI11 alone would read "010" as octal and wrap "-1".
CLI::Option* add_seed_option(CLI::App& command, std::uint64_t& seed, const std::string& help);

/// The options that describe a game to be played.
struct SetupOptions {
    std::uint64_t seed = 1;
    std::string level = "5";
    std::string rules = "cascade";

    /// Declares `--seed`, `--level` and `--rules`.
    void add_to(CLI::App& command);
    /// Throws FileError.
    [[nodiscard]] GameSetup setup(Mode mode) const;
};

}  // namespace panelfall
