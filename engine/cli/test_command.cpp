#include <atomic>

#include <fmt/format.h>

#include "engine/cli/command.hpp"
#include "engine/cli/scenario_diff.hpp"
#include "engine/cli/terminal.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/scenario_file.hpp"

namespace panelfall {
namespace {

struct TestOptions {
    std::vector<std::string> files;
    bool update = false;
    int jobs = 1;
};

void update_scenario_file(const std::string& file, Output& output) {
    const std::string text = read_file(file);
    const std::string updated = at_place(file, [&] { return update_scenarios(text); });
    if (updated == text) return;
    write_file_atomically(file, updated);
    output.text += printable(file) + ": updated\n";
}

ExitCode test_files(const TestOptions& options) {
    std::atomic<int> passed = 0;
    std::atomic<int> failed = 0;
    const auto test_file = [&](const std::string& file, Output& output) {
        if (options.update) update_scenario_file(file, output);
        for (const Scenario& scenario : load_scenarios(file)) {
            const ScenarioOutcome outcome = play_scenario(scenario);
            if (outcome.passes(scenario)) {
                ++passed;
                continue;
            }
            ++failed;
            output.code = ExitCode::CheckFailed;
            output.text += fmt::format("{} {}:{}: {}\n\n{}\n", styled("1;31", "FAILED"),
                                       printable(file), scenario.line, printable(scenario.name),
                                       scenario_diff(scenario, outcome));
            output.spill();
        }
    };
    const ExitCode code = run_on_files(options.files, {".toml"}, options.jobs, test_file);
    print(fmt::format("{} passed, {} failed\n", passed.load(), failed.load()));
    return code;
}

}  // namespace

Action test_command(CLI::App& command) {
    auto options = std::make_shared<TestOptions>();
    command.description("Run cascade scenarios, and show each failure with its boards");
    command.add_option("files", options->files, "Scenario files, or folders of them")->required();
    command.add_flag("--update", options->update, "Rewrite the expectations, keeping comments");
    add_jobs_option(command, options->jobs);
    return [options] { return test_files(*options); };
}

}  // namespace panelfall
