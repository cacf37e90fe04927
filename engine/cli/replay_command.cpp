#include <nlohmann/json.hpp>

#include "engine/cli/game_report.hpp"
#include "engine/formats/names.hpp"
#include "engine/formats/replay_file.hpp"

namespace panelfall {
namespace {

struct ReplayOptions {
    std::vector<std::string> files;
    ReportOptions report;
    std::string rules;
    int jobs = 1;
};

ExitCode replay_files(const ReplayOptions& options) {
    std::optional<RuleSet> rules;
    if (!options.rules.empty()) {
        rules = at_place("--rules", [&] { return parse_name<RuleSet>(options.rules); });
    }
    const auto replay_file = [&](const std::string& file, Output& output) {
        try {
            Replay replay = load_replay(file);
            if (rules) {
                replay.setup.rules = *rules;
                replay.recorded.reset();
            }
            report_replay(replay, file, options.report, output);
        } catch (const FileError& error) {
            if (options.report.json) {
                output.text += json_text({{"file", file}, {"error", error.what()}}) + '\n';
            }
            throw;
        }
    };
    return run_on_files(options.files, {".json", ".txt"}, options.jobs, replay_file);
}

}  // namespace

Action replay_command(CLI::App& command) {
    auto options = std::make_shared<ReplayOptions>();
    command.description(
        "Play replays, ours or Panel Attack's, and check ours against their results");
    command.add_option("files", options->files, "Replays, or folders of them")->required();
    options->report.add_to(command);
    command.add_option("--rules", options->rules,
                       "Play under cascade or arcade, and check no result");
    add_jobs_option(command, options->jobs);
    return [options] { return replay_files(*options); };
}

}  // namespace panelfall
