#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/cli/command.hpp"
#include "engine/cli/terminal.hpp"
#include "engine/formats/file_walk.hpp"
#include "engine/formats/input_text.hpp"
#include "engine/formats/json.hpp"
#include "engine/puzzles/puzzle_file.hpp"
#include "engine/search/solver/solver.hpp"

namespace panelfall {
namespace {

using Clock = std::chrono::steady_clock;

struct SolveCommandOptions {
    std::vector<std::string> files;
    bool json = false;
    bool recorded = false;
    bool at_rest = false;
    double seconds = 60;
    int megabytes = 1024;
    int jobs = 1;
};

/// What is printed about one puzzle.
struct Verdict {
    std::string_view status;
    Answer answer{};
    double seconds = 0;

    [[nodiscard]] bool is_win() const { return answer.status == SolveStatus::Solved; }
};

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

Verdict play_recording(const Puzzle& puzzle) {
    if (puzzle.solution.empty()) return {"not-recorded"};
    const PuzzleGame start(puzzle);
    PuzzleGame game = start;
    game.play(puzzle.solution);
    const SolveStatus status = game.is_won() ? SolveStatus::Solved : SolveStatus::OutOfTime;
    return {game.is_won() ? name_of(status) : "not-won",
            {status, swaps_of(start, puzzle.solution), puzzle.solution}};
}

std::string progress_text(const SolveProgress& progress) {
    const std::string so_far =
        progress.none_at_rest ? "none at rest, trying timed swaps"
                              : fmt::format("{} or more at rest", progress.least_swaps_at_rest);
    return fmt::format("{:.1f} million positions, {}", progress.positions / 1e6, so_far);
}

Verdict search(const Puzzle& puzzle, const std::string& name, const SolveCommandOptions& options) {
    const Clock::time_point start = Clock::now();
    ProgressLine line;
    const auto keep_going = [&](const SolveProgress& progress) {
        if (line.is_due()) {
            flush_output();
            line.show(fmt::format("{}: {:.0f} s, {}", name, seconds_since(start),
                                  progress_text(progress)));
        }
        return seconds_since(start) < options.seconds;
    };
    Answer answer = solve(PuzzleGame(puzzle),
                          {.threads = options.jobs,
                           .timed_swaps = !options.at_rest,
                           .memory_bytes = static_cast<std::size_t>(options.megabytes) << 20,
                           .keep_going = keep_going});
    return {name_of(answer.status), std::move(answer), seconds_since(start)};
}

void add_verdict(nlohmann::ordered_json& json, const Verdict& verdict) {
    json["status"] = verdict.status;
    json["swaps"] = nlohmann::ordered_json::array();
    for (const Swap& swap : verdict.answer.swaps) {
        json["swaps"].push_back(
            {{"frame", swap.frame}, {"row", swap.at.row}, {"column", swap.at.column}});
    }
    json["solution"] = encode_inputs(verdict.answer.keys);
    json["fewest_at_rest"] = verdict.answer.fewest_at_rest;
    json["positions"] = verdict.answer.positions;
    json["seconds"] = std::round(verdict.seconds * 1e6) / 1e6;
}

std::string verdict_text(const Verdict& verdict) {
    const Answer& answer = verdict.answer;
    std::string text;
    if (verdict.is_win()) {
        text = fmt::format("solved in {} swap{}{}", answer.swaps.size(),
                           answer.swaps.size() == 1 ? "" : "s",
                           answer.fewest_at_rest ? ", the fewest at rest" : "");
        for (const Swap& swap : answer.swaps) {
            text += fmt::format("{} {},{}", &swap == answer.swaps.data() ? ":" : "", swap.at.row,
                                swap.at.column);
            if (!answer.fewest_at_rest) text += fmt::format("@{}", swap.frame);
        }
    } else if (answer.status == SolveStatus::NoneAtRest) {
        text = answer.impossible ? "impossible" : "impossible at rest";
    } else {
        text = verdict.status;
        std::replace(text.begin(), text.end(), '-', ' ');
    }
    if (verdict.seconds >= 0.1) text += fmt::format(" ({:.1f} s)", verdict.seconds);
    return text;
}

class SolveRun {
public:
    explicit SolveRun(const SolveCommandOptions& options) : options_(options) {}

    ExitCode run() {
        const std::initializer_list<std::string_view> extensions{".json", ".txt"};
        FileWalk walk(options_.files, extensions);
        for (;;) {
            std::optional<std::string> file;
            try {
                if (file = walk.next(); !file) break;
                for (const PuzzleSet& set : load_puzzles(*file)) solve_set(*file, set);
            } catch (const FileError& error) {
                report_error({{"file", file.value_or("")}}, error.what());
            }
        }
        if (!options_.json) print(fmt::format("{} of {} solved\n", wins_, puzzles_));
        return code_;
    }

private:
    void report_error(nlohmann::ordered_json json, const std::string& message) {
        code_ = ExitCode::BadInput;
        json["error"] = message;
        if (options_.json) print(json_text(json) + "\n");
        print_error(message);
    }

    void solve_set(const std::string& file, const PuzzleSet& set) {
        int index = 0;
        for (const PuzzleEntry& entry : set.entries) {
            ++puzzles_;
            nlohmann::ordered_json json{{"file", file}, {"set", set.name}, {"index", ++index}};
            if (!entry.puzzle) {
                report_error(json, file + ": " + entry.error);
                continue;
            }
            const std::string name = fmt::format("{} {}", printable(set.name), index);
            const Verdict verdict = options_.recorded ? play_recording(*entry.puzzle)
                                                      : search(*entry.puzzle, name, options_);
            verdict.is_win() ? void(++wins_) : void(code_ = std::max(code_, ExitCode::CheckFailed));
            add_verdict(json, verdict);
            print((options_.json ? json_text(json) : name + ": " + verdict_text(verdict)) + "\n");
        }
    }

    const SolveCommandOptions& options_;
    ExitCode code_ = ExitCode::AllWell;
    int puzzles_ = 0;
    int wins_ = 0;
};

}  // namespace

Action solve_command(CLI::App& command) {
    auto options = std::make_shared<SolveCommandOptions>();
    command.description("Solve puzzles, or prove that no swaps made at rest do");
    command.footer("A swap is printed as ROW,COLUMN of its left cell, with @FRAME if it is timed.");
    command.add_option("files", options->files, "Puzzle files, or folders of them")->required();
    command.add_flag("--json", options->json, "One JSON object a puzzle");
    command.add_flag("--recorded", options->recorded, "Play each puzzle's own solution instead");
    command.add_flag("--at-rest", options->at_rest, "Try no swaps during falls and clears");
    command.add_option("--seconds", options->seconds, "The most for one puzzle")
        ->check(CLI::Range(0.001, 1e7))
        ->capture_default_str();
    command.add_option("--memory", options->megabytes, "The most for one puzzle, in megabytes")
        ->check(CLI::Range(16, 1 << 20))
        ->capture_default_str();
    add_jobs_option(command, options->jobs);
    return [options] { return SolveRun(*options).run(); };
}

}  // namespace panelfall
