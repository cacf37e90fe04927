#include "engine/cli/batch.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

#include <fmt/format.h>

#include "engine/cli/terminal.hpp"
#include "engine/formats/errors.hpp"
#include "engine/formats/file_walk.hpp"

namespace panelfall {
namespace {

using Job = std::function<void(Output&)>;

/// Hands jobs to threads, and prints what they write in the order in which they were handed out.
class OrderedBatch {
public:
    /// `next_job` returns an empty job at the end. `total` is for the progress line.
    OrderedBatch(std::function<Job()> next_job, std::function<std::size_t()> total)
        : next_job_(std::move(next_job)), total_(std::move(total)) {}

    ExitCode run(int threads) {
        most_waiting_ = 64 * static_cast<std::size_t>(threads);
        std::vector<std::thread> workers;
        for (int i = 1; i < threads; ++i) workers.emplace_back([this] { work(); });
        work();
        for (std::thread& worker : workers) worker.join();
        if (failure_) std::rethrow_exception(failure_);
        return code_;
    }

private:
    /// What jobs may hold in memory while they wait for their turn.
    static constexpr std::size_t most_waiting_bytes = 8 << 20;

    void work() {
        try {
            while (run_one_job()) {
            }
        } catch (...) {
            const std::lock_guard lock(mutex_);
            if (!failure_) failure_ = std::current_exception();
            turn_passed_.notify_all();
        }
    }

    bool run_one_job() {
        std::unique_lock lock(mutex_);
        turn_passed_.wait(lock, [&] {
            return failure_ ||
                   (waiting_.size() < most_waiting_ && waiting_bytes_ < most_waiting_bytes);
        });
        const Job job = failure_ ? Job() : next_job_();
        if (!job) return false;
        const std::size_t number = printed_ + waiting_.size();
        waiting_.emplace_back();
        lock.unlock();

        Output output;
        output.print_in_turn = [&] { print_early(number, output); };
        try {
            job(output);
        } catch (const FileError& error) {
            output.fail(ExitCode::BadInput, error.what());
        }

        lock.lock();
        waiting_bytes_ += output.text.size();
        waiting_[number - printed_] = std::move(output);
        print_finished_jobs();
        return true;
    }

    void print_early(std::size_t number, Output& output) {
        std::unique_lock lock(mutex_);
        if (number != printed_ && output.text.size() < most_waiting_bytes) {
            output.spill_at = 2 * output.text.size();
            return;
        }
        turn_passed_.wait(lock, [&] { return failure_ || number == printed_; });
        progress_.clear();
        try {
            if (!failure_) print(output.text);
        } catch (const FileError&) {
            failure_ = std::current_exception();
            turn_passed_.notify_all();
        }
        output.text.clear();
    }

    void print_finished_jobs() {
        while (!failure_ && !waiting_.empty() && waiting_.front()) {
            Output& output = *waiting_.front();
            waiting_bytes_ -= output.text.size();
            if (!output.errors.empty() || (output_is_terminal() && !output.text.empty())) {
                progress_.clear();
            }
            code_ = std::max(code_, output.print_rest());
            waiting_.pop_front();
            ++printed_;
            turn_passed_.notify_all();
        }
        if (progress_.is_due()) progress_.show(fmt::format("{} of {}", printed_, total_()));
    }

    std::function<Job()> next_job_;
    std::function<std::size_t()> total_;
    std::mutex mutex_;
    std::condition_variable turn_passed_;
    /// A place for each job that is not printed yet, filled when it is done.
    std::deque<std::optional<Output>> waiting_;
    std::size_t most_waiting_ = 0;
    std::size_t waiting_bytes_ = 0;
    std::size_t printed_ = 0;
    ExitCode code_ = ExitCode::AllWell;
    std::exception_ptr failure_;
    ProgressLine progress_;
};

}  // namespace

void Output::fail(ExitCode failure, std::string message) {
    code = std::max(code, failure);
    errors.push_back(std::move(message));
}

void Output::spill_now() {
    if (print_in_turn) return print_in_turn();
    print(text);
    text.clear();
}

ExitCode Output::print_rest() {
    print(text);
    for (const std::string& error : errors) print_error(error);
    text.clear();
    errors.clear();
    return code;
}

int all_cores() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

ExitCode run_batch(std::size_t count, int threads,
                   const std::function<void(std::size_t, Output&)>& job) {
    std::size_t next = 0;
    const auto next_job = [&]() -> Job {
        if (next == count) return {};
        return [&job, number = next++](Output& output) { job(number, output); };
    };
    return OrderedBatch(next_job, [count] { return count; }).run(threads);
}

ExitCode run_on_files(const std::vector<std::string>& arguments,
                      std::initializer_list<std::string_view> extensions, int threads,
                      const std::function<void(const std::string&, Output&)>& job) {
    FileWalk walk(arguments, extensions);
    const auto next_job = [&]() -> Job {
        try {
            std::optional<std::string> file = walk.next();
            if (!file) return {};
            return [&job, name = std::move(*file)](Output& output) { job(name, output); };
        } catch (const FileError& error) {
            return [error](Output& /*output*/) { throw FileError(error); };
        }
    };
    return OrderedBatch(next_job, [&] { return walk.found_so_far(); }).run(threads);
}

}  // namespace panelfall
