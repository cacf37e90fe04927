#pragma once

#include "game/app/context.hpp"
#include "game/toolbox/state_machine.hpp"

namespace panelfall {

/// The whole game but for the window and the clock: a stack of screens, stepped and drawn.
class App {
public:
    enum class Phase { Starting, Intro, Entering, Showing, Closed };

    explicit App(Surroundings surroundings) : context_(std::move(surroundings)) {}
    ~App() { close(); }
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    [[nodiscard]] Context& context() { return context_; }
    [[nodiscard]] Devices& devices() { return context_.input_.devices(); }

    /// Shows the logo, deaf to the keyboard, before the first screen.
    void begin_with_intro();
    /// Carries out the context's pushes and pops. `step` does so too.
    void change_screens();

    /// One sixtieth of a second, with whatever the devices have recorded.
    void step();
    void draw(Canvas& canvas, Viewport viewport);
    void lose_focus();
    /// Lets every screen save, and saves the settings.
    void close();

    [[nodiscard]] Phase phase() const { return phases_.phase(); }
    /// Whether a frame drawn now could differ from the last.
    [[nodiscard]] bool needs_drawing() const { return needs_drawing_; }
    /// Null before the first screen and after the last.
    [[nodiscard]] Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
    [[nodiscard]] std::string window_title() const;

private:
    void step_intro();
    void step_screen();
    [[nodiscard]] bool is_moving() const;
    void draw_screens(Canvas& canvas) const;

    Context context_;
    std::vector<std::unique_ptr<Screen>> screens_;
    HintBar hint_bar_;
    bool needs_drawing_ = true;
    StateMachine<Phase> phases_{Phase::Starting,
                                {{Phase::Starting, Phase::Intro},
                                 {Phase::Starting, Phase::Entering},
                                 {Phase::Starting, Phase::Closed},
                                 {Phase::Intro, Phase::Entering},
                                 {Phase::Intro, Phase::Closed},
                                 {Phase::Entering, Phase::Entering},
                                 {Phase::Entering, Phase::Showing},
                                 {Phase::Entering, Phase::Closed},
                                 {Phase::Showing, Phase::Entering},
                                 {Phase::Showing, Phase::Closed}}};
};

}  // namespace panelfall
