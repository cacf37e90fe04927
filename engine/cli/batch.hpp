#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace panelfall {

/// The worst of a batch is its exit code.
enum class ExitCode : std::uint8_t { AllWell = 0, CheckFailed = 1, BadInput = 2 };

/// What one job prints.
struct Output {
    std::string text;
    std::vector<std::string> errors;
    ExitCode code = ExitCode::AllWell;
    /// Waits for the job's turn, and prints `text`. Without it, `spill` prints at once.
    std::function<void()> print_in_turn;

    /// Adds a line for standard error.
    void fail(ExitCode failure, std::string message);
    /// Call now and then while writing a long text, so that it need not be kept whole.
    void spill() {
        if (text.size() >= spill_at) spill_now();
    }
    /// Prints all that is left.
    ExitCode print_rest();

    std::size_t spill_at = 1 << 16;

private:
    void spill_now();
};

int all_cores();

/// Runs jobs 0 to `count` - 1 on several threads and prints their output in order, with progress
/// on a terminal. A FileError from a job is reported, and the others go on.
ExitCode run_batch(std::size_t count, int threads,
                   const std::function<void(std::size_t, Output&)>& job);

/// The same for each file that the arguments name. Folders are searched recursively, in sorted
/// order and only as far as the jobs have come, for files with one of `extensions`.
ExitCode run_on_files(const std::vector<std::string>& arguments,
                      std::initializer_list<std::string_view> extensions, int threads,
                      const std::function<void(const std::string& file, Output&)>& job);

}  // namespace panelfall
