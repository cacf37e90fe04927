#pragma once

#include <string>
#include <vector>

namespace panelfall {

struct CliRun {
    int exit_code = 0;
    std::string out;
    std::string err;
};

/// Runs the built panelfall-cli to its end.
CliRun run_cli(const std::vector<std::string>& arguments);

}  // namespace panelfall
