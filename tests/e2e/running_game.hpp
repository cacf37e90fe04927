#pragma once

#include <memory>

#include "game/view/geometry.hpp"
#include "tests/e2e/process.hpp"
#include "tests/support/scratch_folder.hpp"

namespace panelfall {

struct Finished {
    int exit_code = 0;
    std::string output;  ///< with standard error
};

/// The real program in a real window, on an Xvfb of its own and with a fresh profile, worked with
/// xdotool. The game takes input in order however slowly it runs, so a test can send it at once,
/// and then wait for a title or a file. A call that fails throws.
class RunningGame {
public:
    /// Only the display. The default is small, as its pixels are drawn in software.
    explicit RunningGame(Viewport desktop = {640, 480});

    /// Starts the game, again if it has ended, and waits for its window.
    void start(const std::vector<std::string>& arguments);
    /// Sends SIGTERM, and returns the exit code.
    int terminate();
    [[nodiscard]] Process& process() { return *game_; }

    /// Taps keys by their X names, such as "Up Up space Return Escape ctrl+z".
    void press(const std::string& keys);
    void hold(const std::string& key);
    void release(const std::string& key);
    /// Call it before `start`. With "de", `press("odiaeresis")` types an ö.
    void use_keyboard_layout(const std::string& layout);
    /// In logical units.
    void click(Point at);
    void drag(Point from, Point to);
    void resize(Viewport size);
    [[nodiscard]] Viewport size();
    void take_focus_away();
    void give_focus();

    /// The top screen's title, from the title bar. The title screen's is empty.
    [[nodiscard]] std::string title();
    void wait_for_title(const std::string& expected);

    /// Holds config/panelfall and data/panelfall.
    [[nodiscard]] ScratchFolder& home() { return home_; }
    [[nodiscard]] std::filesystem::path config_folder() const;
    [[nodiscard]] std::filesystem::path data_folder() const;
    /// The saved replays, sorted by name.
    [[nodiscard]] std::vector<std::filesystem::path> replays() const;

    /// Runs a command to its end, on this display and profile.
    Finished run(const std::vector<std::string>& command);
    /// Runs panelfall-cli.
    Finished cli(std::vector<std::string> arguments);

private:
    /// Its output. `words` are split at spaces.
    std::string xdotool(const std::string& words);
    [[nodiscard]] std::string move_to(Point at);

    ScratchFolder home_;
    Process display_;
    std::vector<std::string> environment_;
    std::unique_ptr<Process> game_;
    std::string window_;
};

}  // namespace panelfall
