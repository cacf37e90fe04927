#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/cli/benchmarks.hpp"
#include "engine/cli/command.hpp"
#include "engine/cli/terminal.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/formats/scenario_file.hpp"

namespace panelfall {
namespace {

struct BenchOptions {
    std::vector<std::string> files;
    std::vector<std::string> only;
    bool json = false;
};

void add_to_workload(const std::string& file, Workload& workload) {
    parse_file(file, [&](std::string_view text) {
        if (has_extension(file, {".toml"})) {
            parse_scenarios(text);
            workload.scenario_texts.emplace_back(text);
        } else if (Replay replay = parse_replay(text); replay.frames() > 0) {
            workload.replays.push_back(std::move(replay));
            workload.replay_texts.emplace_back(text);
        }
    });
}

std::string figure_line(const Benchmark& benchmark, const Figure& figure, bool json) {
    if (json) {
        nlohmann::ordered_json line{{"benchmark", benchmark.name},
                                    {"name", figure.name},
                                    {"value", nullptr},
                                    {"unit", figure.unit}};
        if (figure.value) line["value"] = *figure.value;
        return json_text(line) + '\n';
    }
    if (!figure.value) return fmt::format("{:<42} {:>8}\n", figure.name, "n/a");
    const bool whole = *figure.value >= 100 || *figure.value == 0;
    return fmt::format("{:<42} {:>8.{}f} {}\n", figure.name, *figure.value, whole ? 0 : 2,
                       figure.unit);
}

ExitCode run_benchmarks(const BenchOptions& options) {
    Workload workload;
    const ExitCode code = run_on_files(
        options.files, {".json", ".txt", ".toml"}, 1,
        [&](const std::string& file, Output& /*output*/) { add_to_workload(file, workload); });
    workload.fill_in();
    for (const Benchmark& benchmark : all_benchmarks()) {
        if (!options.only.empty() &&
            std::count(options.only.begin(), options.only.end(), benchmark.name) == 0) {
            continue;
        }
        for (const Figure& figure : benchmark.run(workload)) {
            print(figure_line(benchmark, figure, options.json));
        }
        flush_output();
    }
    return code;
}

}  // namespace

Action bench_command(CLI::App& command) {
    auto options = std::make_shared<BenchOptions>();
    std::vector<std::string> names;
    for (const Benchmark& benchmark : all_benchmarks()) names.push_back(benchmark.name);
    command.description("Measure the engine, on games that it makes or on the files given");
    command.add_option("files", options->files, "Replays and scenario files, or folders of them");
    command.add_option("--only", options->only, "Run just these benchmarks")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(names));
    command.add_flag("--json", options->json, "Print one JSON object a figure");
    return [options] { return run_benchmarks(*options); };
}

}  // namespace panelfall
