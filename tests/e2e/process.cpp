#include "tests/e2e/process.hpp"

#include <chrono>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/formats/files.hpp"

namespace panelfall {

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 90s;
    for (auto pause = 2ms; !condition(); pause = std::min(2 * pause, 50ms)) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(pause);
    }
    return true;
}

Process::Process(const std::vector<std::string>& command,
                 const std::vector<std::string>& environment, std::filesystem::path log)
    : log_(std::move(log)) {
    std::vector<std::string> words{"env"};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    const int output = open(log_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    id_ = fork();
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(output, STDOUT_FILENO);
        dup2(output, STDERR_FILENO);
        execvp(arguments.front(), arguments.data());
        _exit(127);
    }
    close(output);
    if (id_ < 0) throw std::runtime_error("cannot start " + command.front());
}

Process::~Process() {
    send(SIGTERM);
    if (eventually([this] { return !is_running(); })) return;
    send(SIGKILL);
    waitpid(id_, nullptr, 0);
}

bool Process::is_running() {
    int status = 0;
    if (!exit_code_ && waitpid(id_, &status, WNOHANG) == id_) {
        exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !exit_code_;
}

void Process::send(int signal) {
    if (is_running()) kill(id_, signal);
}

int Process::wait() {
    if (!eventually([this] { return !is_running(); })) {
        throw std::runtime_error("a process did not end:\n" + output());
    }
    return exit_code_.value_or(-1);
}

std::string Process::output() const {
    return read_file(log_);
}

}  // namespace panelfall
