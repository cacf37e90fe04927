#include "tests/game_support/routes.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

bool is_at_first_page(TestApp& game) {
    return game.top<TitleScreen>() != nullptr && game.title().empty();
}

/// Backs out, and takes the last answer of any screen that asks instead of closing.
template <typename Back, typename ChooseLast>
bool gets_back_to_the_title(TestApp& game, const Back& back, const ChooseLast& choose_last) {
    for (int attempt = 0; attempt < 20 && !is_at_first_page(game); ++attempt) {
        back();
        game.step(30);
        if (const auto* top = game.top<Screen>(); top != nullptr && top->is_overlay())
            choose_last();
    }
    return is_at_first_page(game);
}

}  // namespace

TEST_CASE("the menus lead to every part of the game") {
    for (const char* const title :
         {"Endless", "Stage 1", "Versus", "Online", "Lessons", "Replays", "High scores",
          "Dance Combo", "Picture", "Player 2", "Versus the CPU: setup", "Ladder 1",
          "Training: Drizzle", "Editor", "Daily puzzle"}) {
        CAPTURE(title);
        CHECK(routes().contains(title));
    }
}

TEST_CASE("every screen shows its keys, and fits the window in both languages") {
    for (const auto& entry : routes()) {
        TestApp game;
        follow(game, entry.second);
        game.step(90);
        CAPTURE(entry.first);
        CHECK_FALSE(game.top<Screen>()->hints().empty());
        for (const Language language : {Language::English, Language::German}) {
            game.context().settings().language = language;
            for (const Viewport window : {Viewport{640, 480}, Viewport{500, 900}}) {
                CHECK(game.draw(window).batches.size() <= 20);
                for (const DrawnText& text : game.texts()) {
                    const Rect inside = window.bounds().intersection(text.area);
                    if (inside.width + inside.height < text.area.width + text.area.height - 1) {
                        FAIL_CHECK("cut off: " << text.words);
                    }
                }
            }
        }
        CHECK(game.problems().empty());
    }
}

TEST_CASE("every screen can be left with keys alone and with a pad alone") {
    for (const auto& entry : routes()) {
        CAPTURE(entry.first);
        TestApp with_keys;
        follow(with_keys, entry.second);
        CHECK(gets_back_to_the_title(
            with_keys, [&] { with_keys.press(Key::Escape); },
            [&] {
                with_keys.press({Key::Up, Key::Enter});
            }));

        TestApp with_pad;
        follow(with_pad, entry.second);
        const auto back = [&] {
            const Screen* const before = with_pad.top<Screen>();
            with_pad.press(PadInput::B);
            if (with_pad.top<Screen>() == before) with_pad.press(PadInput::Start);
        };
        CHECK(gets_back_to_the_title(with_pad, back, [&] {
            with_pad.press(PadInput::HatUp);
            with_pad.press(PadInput::A);
        }));
    }
}

TEST_CASE("no run of keys, buttons and clicks on any screen is a crash") {
    SeededRandom random(1);
    for (const auto& entry : routes()) {
        CAPTURE(entry.first);
        TestApp game;
        follow(game, entry.second);
        const auto can_go_on = [&] { return game.title() != "closed" && !is_online(game); };
        for (int turn = 0; turn < 150 && can_go_on(); ++turn) {
            constexpr std::array usual{Key::Up, Key::Down, Key::Left, Key::Right, Key::Space};
            switch (random.draw(5)) {
                case 1: game.press(static_cast<Key>(random.draw(key_count) - 1)); break;
                case 2: game.press(static_cast<PadInput>(random.draw(8) - 1)); break;
                case 3: game.click({1.F * random.draw(960), 1.F * random.draw(720)}); break;
                default: game.press(usual[random.draw(usual.size()) - 1]); break;
            }
            game.step(random.draw(8));
            if (turn % 4 == 0) game.draw();
        }
        game.app().close();
        CHECK(game.problems().empty());
    }
}

}  // namespace panelfall
