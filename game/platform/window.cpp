#include "game/platform/window.hpp"

#include <utility>

#include <SFML/Graphics/RenderTexture.hpp>

#include "game/app/window_size.hpp"
#include "game/platform/events.hpp"
#include "game/view/logo.hpp"

namespace panelfall {
namespace {

/// SFML does not say when part of a window has been uncovered, so a still frame is repeated.
constexpr int still_frames_between_repeats = 60;

sf::Vector2u fitted_size(const Settings& settings) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const Viewport size =
        window_size({settings.window_width, settings.window_height},
                    {static_cast<int>(desktop.width), static_cast<int>(desktop.height)});
    return sf::Vector2u(sf::Vector2i(size.width, size.height));
}

}  // namespace

Window::Window(App& app) : app_(app) {
    open();
    record_pad_connections(app_.devices());
}

void Window::open() {
    const Settings& settings = app_.context().settings();
    is_full_screen_ = settings.full_screen;
    chosen_size_ = {settings.window_width, settings.window_height};
    title_ = "Panelfall";
    if (is_full_screen_) {
        window_.create(sf::VideoMode::getDesktopMode(), title_, sf::Style::Fullscreen);
    } else {
        const sf::Vector2u size = fitted_size(settings);
        window_.create({size.x, size.y}, title_);
        keep_on_desktop();
    }
    if (!window_.isOpen()) throw std::runtime_error("cannot open a window with OpenGL");
    window_.setVerticalSyncEnabled(true);
    if (!renderer_) renderer_.emplace();
    set_icon();
    app_.devices().let_go();
    frames_undrawn_ = still_frames_between_repeats;
}

// SFML 2.5 centres a new window's height on the desktop's width.
void Window::keep_on_desktop() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const sf::Vector2i room =
        sf::Vector2i(sf::Vector2u(desktop.width, desktop.height)) - sf::Vector2i(window_.getSize());
    const sf::Vector2i position = window_.getPosition();
    if (position.x > room.x || position.y > room.y) window_.setPosition(room / 2);
}

void Window::set_icon() {
    constexpr int side = 128;
    sf::RenderTexture picture;
    if (!picture.create(side, side)) return;
    canvas_.begin({side, side}, Language::English);
    draw_icon(canvas_, app_.context().theme(), canvas_.bounds());
    picture.clear(sf::Color::Transparent);
    renderer_->render(canvas_, picture);
    picture.display();
    window_.setIcon(side, side, picture.getTexture().copyToImage().getPixelsPtr());
}

void Window::poll() {
    sf::Event event{};
    if (held_back_) handle(*std::exchange(held_back_, std::nullopt));
    while (window_.pollEvent(event)) {
        if (belongs_in_next_frame(event, app_.devices())) {
            held_back_ = event;
            return;
        }
        handle(event);
    }
}

void Window::handle(const sf::Event& event) {
    Settings& settings = app_.context().settings();
    switch (event.type) {
        case sf::Event::Closed: app_.close(); break;
        case sf::Event::LostFocus:
            has_focus_ = false;
            app_.lose_focus();
            break;
        case sf::Event::GainedFocus:
            has_focus_ = true;
            frames_undrawn_ = still_frames_between_repeats;
            break;
        case sf::Event::Resized:
            frames_undrawn_ = still_frames_between_repeats;
            if (is_full_screen_) break;
            chosen_size_ = {viewport().width, viewport().height};
            settings.window_width = chosen_size_.x;
            settings.window_height = chosen_size_.y;
            break;
        // Pads report even while the player is in another window.
        case sf::Event::JoystickButtonPressed:
        case sf::Event::JoystickMoved:
            if (has_focus_) record_event(event, viewport(), app_.devices());
            break;
        default: record_event(event, viewport(), app_.devices()); break;
    }
}

void Window::present() {
    follow_settings();
    if (!app_.needs_drawing() && ++frames_undrawn_ < still_frames_between_repeats) return;
    frames_undrawn_ = 0;
    app_.draw(canvas_, viewport());
    renderer_->render(canvas_, window_);
    window_.display();
    if (const std::string title = app_.window_title(); title != title_) {
        title_ = title;
        window_.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
    }
}

void Window::follow_settings() {
    const Settings& settings = app_.context().settings();
    const sf::Vector2i wanted(settings.window_width, settings.window_height);
    if (settings.full_screen != is_full_screen_) {
        open();
    } else if (!is_full_screen_ && wanted != chosen_size_) {
        chosen_size_ = wanted;
        window_.setSize(fitted_size(settings));
        keep_on_desktop();
    }
}

Viewport Window::viewport() const {
    return {static_cast<int>(window_.getSize().x), static_cast<int>(window_.getSize().y)};
}

}  // namespace panelfall
