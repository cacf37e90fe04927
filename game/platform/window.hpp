#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window.hpp>

#include "game/app/app.hpp"
#include "game/platform/renderer.hpp"

namespace panelfall {

/// Shows an App, feeds it events, and follows its settings for size and full screen.
class Window {
public:
    explicit Window(App& app);

    /// Records the events that belong to the next step.
    void poll();
    /// Draws a frame, unless it would be the same as the last.
    void present();

private:
    void open();
    void keep_on_desktop();
    void set_icon();
    void follow_settings();
    void handle(const sf::Event& event);
    [[nodiscard]] Viewport viewport() const;

    App& app_;
    sf::RenderWindow window_;
    std::optional<Renderer> renderer_;
    Canvas canvas_;
    std::optional<sf::Event> held_back_;
    std::string title_;
    sf::Vector2i chosen_size_;
    bool is_full_screen_ = false;
    bool has_focus_ = true;
    int frames_undrawn_ = 0;
};

}  // namespace panelfall
