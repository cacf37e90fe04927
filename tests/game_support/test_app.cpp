#include "tests/game_support/test_app.hpp"

#include <stdexcept>

namespace panelfall {

TestApp::TestApp() {
    restart();
}

void TestApp::restart() {
    app_.reset();
    problems_.clear();
    using namespace std::chrono;
    app_ = std::make_unique<App>(
        Surroundings{.config_folder = home_.path() / "config",
                     .data_folder = home_.path() / "data",
                     .entropy = 1,
                     .now = [] { return sys_days(year(2027) / January / 15) + hours(12); },
                     .log_problem = [this](const std::string& line) { problems_ += line + '\n'; }});
}

std::string TestApp::title() {
    const Screen* const screen = top<Screen>();
    return screen == nullptr ? "closed" : screen->title().in(context().language());
}

void TestApp::step(int frames) {
    for (int frame = 0; frame < frames; ++frame) app_->step();
}

void TestApp::hold(Key key) {
    devices().keyboard.record_press(key);
    step();
}

void TestApp::release(Key key) {
    devices().keyboard.record_release(key);
    step();
}

void TestApp::press(Key key) {
    hold(key);
    release(key);
}

void TestApp::press(std::initializer_list<Key> keys) {
    for (const Key key : keys) press(key);
}

void TestApp::press(PadInput input, int pad) {
    Pad& device = devices().pads.at(pad);
    if (!device.is_connected()) device.record_connection(true);
    for (const bool down : {true, false}) {
        device.record(input, down);
        step();
    }
}

void TestApp::type(std::string_view utf8) {
    for (const char32_t character : to_utf32(utf8)) {
        devices().keyboard.record_text(character);
        step();
    }
}

void TestApp::move_mouse(Point to) {
    devices().mouse.position = to;
    devices().mouse.has_moved = true;
    step();
}

void TestApp::click(Point at) {
    move_mouse(at);
    for (const bool down : {true, false}) {
        devices().mouse.left.record(down);
        step();
    }
}

void TestApp::click_on(std::string_view label) {
    const std::string shown = shown_text();
    const auto found = std::find_if(texts_.rbegin(), texts_.rend(),
                                    [&](const DrawnText& text) { return text.words == label; });
    if (found == texts_.rend()) {
        throw std::runtime_error(fmt::format("\"{}\" is not among:\n{}", label, shown));
    }
    click(found->area.centre());
}

std::string TestApp::shown_text(Viewport viewport) {
    draw(viewport);
    std::string lines;
    for (const DrawnText& text : texts_) lines += text.words + '\n';
    return lines;
}

bool TestApp::shows(std::string_view part) {
    return shown_text().find(part) != std::string::npos;
}

const DrawList& TestApp::draw(Viewport viewport) {
    // One for all tests, so that each glyph is rasterised once.
    static Canvas canvas;
    app_->change_screens();
    texts_.clear();
    canvas.log_text_to(&texts_);
    app_->draw(canvas, viewport);
    return canvas.draw_list();
}

}  // namespace panelfall
