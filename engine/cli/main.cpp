#include "engine/cli/command.hpp"
#include "engine/cli/terminal.hpp"
#include "engine/formats/errors.hpp"

namespace panelfall {

// Each is defined in the file of its name.
Command replay_command, run_command, test_command, solve_command, generate_command, duel_command,
    analyse_command, tune_command, bench_command;

namespace {

ExitCode run_command_line(int argc, char** argv) {
    CLI::App app("Panelfall without a window.", "panelfall-cli");
    app.set_version_flag("--version", "Panelfall " PANELFALL_VERSION);
    app.footer("Exit codes: 0 all well, 1 a check failed, 2 bad input or usage.");
    app.require_subcommand(0, 1);

    std::map<const CLI::App*, Action> actions;
    const auto add = [&](const char* name, Command* declare) {
        CLI::App* command = app.add_subcommand(name);
        actions[command] = declare(*command);
    };
    add("replay", replay_command);
    add("run", run_command);
    add("test", test_command);
    add("solve", solve_command);
    add("generate", generate_command);
    add("duel", duel_command);
    add("analyse", analyse_command);
    add("tune", tune_command);
    add("bench", bench_command);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitCode::AllWell : ExitCode::BadInput;
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return ExitCode::BadInput;
    }
    const ExitCode code = actions[app.get_subcommands().front()]();
    flush_output();
    return code;
}

}  // namespace
}  // namespace panelfall

int main(int argc, char** argv) {
    using namespace panelfall;
    try {
        return static_cast<int>(run_command_line(argc, argv));
    } catch (const std::exception& error) {
        print_error(error.what());
        return static_cast<int>(ExitCode::BadInput);
    }
}
