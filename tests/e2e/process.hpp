#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace panelfall {

/// Asks again and again, for as long as a very busy machine could need. Returns the last answer.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// A child process, which does not outlive the test.
class Process {
public:
    /// `environment` has "NAME=value" settings on top of ours. Output goes to the file `log`.
    Process(const std::vector<std::string>& command, const std::vector<std::string>& environment,
            std::filesystem::path log);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] bool is_running();
    void send(int signal);
    /// Its exit code, or 128 plus the signal that ended it. Throws if it does not end.
    int wait();
    /// Standard output and standard error, so far.
    [[nodiscard]] std::string output() const;

private:
    std::filesystem::path log_;
    pid_t id_;
    std::optional<int> exit_code_;
};

}  // namespace panelfall
