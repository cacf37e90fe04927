#include "game/screens/online/online_screen.hpp"

#include "engine/formats/files.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/screens/online/online_menu.hpp"
#include "tests/game_support/test_app.hpp"
#include "tests/net/simulated_link.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

/// Two whole games, each with a profile of its own, joined by a simulated network.
struct TwoWindows {
    TwoWindows() {
        network.conditions = {200, 20, 5, 5};
        host.context().settings().name = "Ada {}";
        host.open<OnlineScreen>(network.link(0), Side::Host, "192.0.2.1:49570");
        guest.open<OnlineScreen>(network.link(1), Side::Guest, "192.0.2.1");
    }

    void step(int frames, bool guest_too = true) {
        for (; frames > 0; --frames) {
            network.now_ms += 17;
            host.step();
            if (guest_too) guest.step();
        }
    }
    void start_game(std::string_view button = "Ready") {
        step(30);
        host.click_on(button);
        guest.click_on(button);
        step(30);
        REQUIRE(host.title() == "Online game");
        REQUIRE(guest.title() == "Online game");
    }

    SimulatedNetwork network;
    TestApp host;
    TestApp guest;
};

std::vector<std::string> saved_replays(TestApp& app) {
    std::vector<std::string> texts;
    for (const auto& file :
         std::filesystem::directory_iterator(app.context().data_folder() / "replays")) {
        texts.push_back(read_file(file));
    }
    return texts;
}

}  // namespace

TEST_CASE("two windows meet, play, keep the score, save the same replay and play again") {
    TwoWindows windows;
    CHECK(windows.host.shows("192.0.2.1:49570"));
    windows.step(60);
    CHECK(windows.guest.shows("Ada {}"));
    CHECK(windows.guest.shows("Ping 2"));
    windows.start_game();

    windows.guest.hold(Key::Z);
    for (int frame = 0; frame < 1000 && windows.guest.title() != "Lobby"; ++frame) {
        windows.step(1);
        const bool is_confirmed = windows.guest.top<OnlineScreen>()->match().has_finished_game();
        if (!is_confirmed && frame > 200) REQUIRE_FALSE(windows.guest.shows("BEATEN"));
    }
    windows.guest.release(Key::Z);
    windows.step(30);
    CHECK(windows.host.shows("1 : 0"));
    CHECK(windows.guest.shows("1 : 0"));
    REQUIRE(saved_replays(windows.host).size() == 1);
    CHECK(saved_replays(windows.host) == saved_replays(windows.guest));
    windows.start_game("Rematch");
}

TEST_CASE("a press shows on one's own board on the next frame") {
    TwoWindows windows;
    windows.start_game();
    windows.step(200);
    const Game& game = windows.guest.top<OnlineScreen>()->match().game();
    const int row = game.stack(1).cursor().position().row;
    windows.guest.hold(Key::Down);
    windows.guest.step();
    CHECK(game.stack(1).cursor().position().row == row - 1);
}

TEST_CASE("a silent opponent shows as waiting, and then ends the game, which is saved") {
    TwoWindows windows;
    windows.start_game();
    windows.step(100);
    windows.step(60, false);
    CHECK(windows.host.shows("Waiting for your opponent"));
    windows.step(600, false);
    CHECK(windows.host.shows("silent for 10 seconds"));
    CHECK(parse_replay(saved_replays(windows.host).at(0)).frames() > 100);
    windows.host.click_on("Results");
    CHECK(windows.host.title() == "Results");
}

TEST_CASE("a mismatch stops the game with a message, and saves both states") {
    TwoWindows windows;
    windows.start_game();
    windows.network.tamper = [](int /*side*/, Bytes& bytes) {
        Packet packet = *decode_packet(bytes);
        packet.checkpoint.checksum ^= 1;
        bytes = encode_packet(packet);
    };
    windows.step(200);
    CHECK(windows.host.shows("no longer agree"));
    std::string report;
    for (const auto& file :
         std::filesystem::directory_iterator(windows.host.context().data_folder())) {
        if (file.path().extension() == ".log") report = read_file(file);
    }
    CHECK_THAT(report,
               ContainsSubstring("At the other side") && !ContainsSubstring("did not send"));
}

TEST_CASE("leaving a game takes two presses, and saves it") {
    TwoWindows windows;
    windows.start_game();
    windows.host.press(Key::Escape);
    CHECK(windows.host.shows("Press again"));
    windows.host.press(Key::Escape);
    CHECK(windows.host.title() == "closed");
    CHECK(saved_replays(windows.host).size() == 1);
}

TEST_CASE("a mistyped address or port gets its message") {
    TestApp app;
    open_online(app.context());
    app.step();
    app.click_on("Join by address");
    app.type("127.0.0.1:99999");
    app.press(Key::Enter);
    CHECK(app.shows("That is no address"));
    app.press(Key::Escape);

    app.context().settings().remembered_text("online-port") = "x";
    app.click_on("Host a game");
    CHECK_THAT(app.problems(), ContainsSubstring("1 to 65535"));
}

}  // namespace panelfall
