#include "tests/e2e/running_game.hpp"

#include <csignal>
#include <iterator>
#include <sstream>

#include <fmt/core.h>

#include "engine/formats/files.hpp"

namespace panelfall {
namespace {

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

}  // namespace

RunningGame::RunningGame(Viewport desktop)
    : display_({"sh", "-c",
                fmt::format("exec Xvfb -displayfd 3 -screen 0 {}x{}x24 -nolisten tcp -noreset "
                            "3>\"$0\"",
                            desktop.width, desktop.height),
                home_.write("display", "").string()},
               {}, home_.path() / "xvfb.log") {
    std::string number;
    const auto has_number = [&] {
        number = read_file(home_.path() / "display");
        return number.ends_with('\n');
    };
    if (!eventually([&] { return has_number() || !display_.is_running(); }) || !has_number()) {
        throw std::runtime_error("Xvfb did not start:\n" + display_.output());
    }
    environment_ = {
        "DISPLAY=:" + words_of(number).front(),
        "XDG_CONFIG_HOME=" + config_folder().parent_path().string(),
        "XDG_DATA_HOME=" + data_folder().parent_path().string(), "LC_ALL=C.UTF-8",
        "XMODIFIERS=", "ALSOFT_DRIVERS=null",
        // Mesa's driver is unloaded with 240 bytes allocated, under no name to suppress.
        "LSAN_OPTIONS=detect_leaks=0"};
}

void RunningGame::start(const std::vector<std::string>& arguments) {
    std::vector<std::string> command{PANELFALL_BIN_DIR "/panelfall"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    game_.reset();
    game_ = std::make_unique<Process>(command, environment_, home_.path() / "game.log");
    window_.clear();
    const auto has_window_or_ended = [this] {
        const Finished search = run(words_of("xdotool search --onlyvisible --name ^Panelfall"));
        if (search.exit_code == 0) window_ = words_of(search.output).front();
        return !window_.empty() || !game_->is_running();
    };
    if (!eventually(has_window_or_ended) || window_.empty()) {
        throw std::runtime_error("the game opened no window:\n" + game_->output());
    }
    // In a corner, the pointer hovers over nothing.
    xdotool("mousemove 0 0");
    give_focus();
}

int RunningGame::terminate() {
    game_->send(SIGTERM);
    return game_->wait();
}

void RunningGame::press(const std::string& keys) {
    xdotool("key --delay 40 " + keys);
}

void RunningGame::hold(const std::string& key) {
    xdotool("keydown " + key);
}

void RunningGame::release(const std::string& key) {
    xdotool("keyup " + key);
}

void RunningGame::use_keyboard_layout(const std::string& layout) {
    // The server forgets the layout when it first hears from xdotool's keyboard.
    press("shift");
    const Finished finished = run({"setxkbmap", layout});
    if (finished.exit_code != 0) throw std::runtime_error("setxkbmap: " + finished.output);
}

void RunningGame::click(Point at) {
    xdotool(move_to(at) + " click 1");
}

void RunningGame::drag(Point from, Point to) {
    xdotool(move_to(from) + " mousedown 1 sleep 0.1 " + move_to(to) + " sleep 0.1 mouseup 1");
}

void RunningGame::resize(Viewport size) {
    xdotool(fmt::format("windowmove {0} 0 0 windowsize --sync {0} {1} {2}", window_, size.width,
                        size.height));
}

Viewport RunningGame::size() {
    const std::string geometry = xdotool("getwindowgeometry --shell " + window_);
    const auto figure = [&](const std::string& name) {
        return std::stoi(geometry.substr(geometry.find(name) + name.size()));
    };
    return {figure("WIDTH="), figure("HEIGHT=")};
}

void RunningGame::take_focus_away() {
    const std::string root = words_of(xdotool("search --maxdepth 0 --name ^")).front();
    xdotool("windowfocus " + root);
}

void RunningGame::give_focus() {
    xdotool("windowfocus --sync " + window_);
}

std::string RunningGame::title() {
    const std::string name = xdotool("getwindowname " + window_);
    const std::string prefix = "Panelfall - ";
    if (!name.starts_with(prefix)) return {};
    return name.substr(prefix.size(), name.size() - prefix.size() - 1);
}

void RunningGame::wait_for_title(const std::string& expected) {
    if (eventually([&] { return title() == expected; })) return;
    throw std::runtime_error(
        fmt::format(R"(the screen is "{}", not "{}". {})", title(), expected, game_->output()));
}

std::filesystem::path RunningGame::config_folder() const {
    return home_.path() / "config" / "panelfall";
}

std::filesystem::path RunningGame::data_folder() const {
    return home_.path() / "data" / "panelfall";
}

std::vector<std::filesystem::path> RunningGame::replays() const {
    std::vector<std::filesystem::path> files;
    std::error_code none_yet;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(data_folder() / "replays", none_yet)) {
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

Finished RunningGame::run(const std::vector<std::string>& command) {
    Process process(command, environment_, home_.path() / "command.log");
    const int exit_code = process.wait();
    return {exit_code, process.output()};
}

Finished RunningGame::cli(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), PANELFALL_BIN_DIR "/panelfall-cli");
    return run(arguments);
}

std::string RunningGame::xdotool(const std::string& words) {
    const Finished finished = run(words_of("xdotool " + words));
    if (finished.exit_code != 0) {
        throw std::runtime_error(fmt::format("xdotool {}: {}\n{}", words, finished.output,
                                             game_ ? game_->output() : ""));
    }
    return finished.output;
}

std::string RunningGame::move_to(Point at) {
    const Point pixel = size().to_pixel(at);
    return fmt::format("mousemove --window {} {:.0f} {:.0f}", window_, pixel.x, pixel.y);
}

}  // namespace panelfall
