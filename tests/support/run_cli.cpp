#include "tests/support/run_cli.hpp"

#include <fstream>
#include <sstream>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/scratch_folder.hpp"

namespace panelfall {

CliRun run_cli(const std::vector<std::string>& arguments) {
    const ScratchFolder folder;
    const std::string out = folder.path() / "out";
    const std::string err = folder.path() / "err";
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, err.c_str(), O_WRONLY | O_CREAT, 0600);

    std::vector<std::string> words = arguments;
    words.insert(words.begin(), PANELFALL_BIN_DIR "/panelfall-cli");
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();

    pid_t process = 0;
    const int failure = posix_spawn(&process, argv[0], &files, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0) throw std::system_error(failure, std::generic_category(), words[0]);
    int status = 0;
    waitpid(process, &status, 0);

    const auto text_of = [](const std::string& file) {
        std::ostringstream text;
        text << std::ifstream(file).rdbuf();
        return text.str();
    };
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), text_of(out),
            text_of(err)};
}

}  // namespace panelfall
