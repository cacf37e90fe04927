#pragma once

#include <initializer_list>

#include "game/app/app.hpp"
#include "tests/support/scratch_folder.hpp"

namespace panelfall {

/// The game with no window and a fresh profile, on 15 January 2027. Each call that presses or
/// clicks also steps, so the game has answered when it returns.
class TestApp {
public:
    TestApp();

    [[nodiscard]] App& app() { return *app_; }
    [[nodiscard]] Context& context() { return app_->context(); }
    [[nodiscard]] Devices& devices() { return app_->devices(); }
    [[nodiscard]] ScratchFolder& home() { return home_; }  ///< holds config/ and data/

    /// Quits and starts again with the same profile, and no screen.
    void restart();

    template <typename NewScreen, typename... Arguments>
    NewScreen& open(Arguments&&... arguments) {
        auto& screen = context().push<NewScreen>(std::forward<Arguments>(arguments)...);
        app_->change_screens();
        return screen;
    }
    /// The top screen, or null if it is of another kind.
    template <typename Kind>
    [[nodiscard]] Kind* top() {
        app_->change_screens();
        return dynamic_cast<Kind*>(app_->top());
    }
    /// The top screen's title, or "closed".
    [[nodiscard]] std::string title();

    void step(int frames = 1);
    void hold(Key key);
    void release(Key key);
    /// One frame down and one frame up.
    void press(Key key);
    void press(std::initializer_list<Key> keys);
    void press(PadInput input, int pad = 0);
    void type(std::string_view utf8);
    void move_mouse(Point to);
    void click(Point at);
    /// Clicks the last text drawn that is exactly `label`: a button, a row or a hint.
    void click_on(std::string_view label);

    /// Draws a frame, and returns its texts, a line each.
    std::string shown_text(Viewport viewport = {});
    [[nodiscard]] bool shows(std::string_view part);
    /// Those of the last frame drawn.
    [[nodiscard]] const std::vector<DrawnText>& texts() const { return texts_; }
    const DrawList& draw(Viewport viewport = {});
    /// Every problem that the player has been told of, a line each.
    [[nodiscard]] const std::string& problems() const { return problems_; }

private:
    ScratchFolder home_;
    std::string problems_;
    std::vector<DrawnText> texts_;
    std::unique_ptr<App> app_;
};

}  // namespace panelfall
