#include <thread>

#include <nlohmann/json.hpp>

#include "engine/formats/files.hpp"
#include "tests/game_support/test_app.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

Settings settings_from(TestApp& game, std::string_view file) {
    game.home().write("config/settings.json", file);
    game.restart();
    return game.context().settings();
}

std::string frozen_sample(const std::string& name) {
    return read_file(PANELFALL_SOURCE_DIR "/tests/app/samples/" + name);
}

}  // namespace

TEST_CASE("settings of version 1 are read whole, and are written back the same") {
    TestApp game;
    Settings expected;
    expected.full_screen = expected.colour_blind = expected.combo_overlay = true;
    expected.reduce_flashing = expected.reduce_shake = expected.first_pad_is_player_two = true;
    expected.window_width = 500;
    expected.window_height = 900;
    expected.effects_volume = 35;
    expected.music_volume = 0;
    expected.language = Language::German;
    expected.theme = "lagoon";
    expected.name = "Zoë";
    expected.repeat_delay = 6;
    expected.bindings.rebind(Seat::Two, Control::Swap, Key::Period);
    expected.bindings.rebind(Seat::Solo, Control::Raise, PadInput::RightTrigger);
    expected.remembered("level", 8);
    expected.remembered_text("address") = "localhost:7777";
    CHECK(settings_from(game, frozen_sample("settings-1.json")) == expected);
    CHECK(game.problems().empty());

    TestApp fresh;
    fresh.context().settings() = expected;
    fresh.restart();
    CHECK(fresh.context().settings() == expected);
}

TEST_CASE("progress of version 1 is read whole, and only goes up") {
    TestApp game;
    game.home().write("data/progress.json", frozen_sample("progress-1.json"));
    game.restart();
    CHECK(game.context().progress().of("ex-unlocked") == 1);
    CHECK_FALSE(game.context().progress().raise("stages", 11));
    CHECK(game.context().progress().raise("stages", 13));
    game.restart();
    CHECK(game.context().progress().of("stages") == 13);
    CHECK(game.context().progress().of("ex-unlocked") == 1);
    CHECK(game.context().progress().of("ladder") == 0);
}

TEST_CASE("settings read the same as people type them") {
    TestApp game;
    const Settings settings = settings_from(
        game,
        "\xEF\xBB\xBF{\r\n\t// quiet\r\n\t\"music_volume\": 20.0, \"language\": \"DE\",\r\n"
        "\t\"keys\": {\"solo\": {\"swap\": \"c\", \"raise\": [\"leftctrl\",]}},\r\n}\r\n");
    CHECK(game.problems().empty());
    CHECK(settings.music_volume == 20);
    CHECK(settings.language == Language::German);
    CHECK(settings.bindings.of(Seat::Solo, Control::Swap).keys == std::vector{Key::C});
    CHECK(settings.bindings.of(Seat::Solo, Control::Raise).keys == std::vector{Key::LeftCtrl});
}

TEST_CASE("with damaged settings the game starts, says so, and keeps the file") {
    const std::string damaged =
        GENERATE(as<std::string>(), "", R"({"music_volume": 2)", "[1, 2]", R"({"version": "one"})",
                 R"({"format": "other"})", R"({"choices": 3})", std::string(100'000, '['));
    TestApp game;
    for (const char* const kept : {"settings.json.damaged-1", "settings.json.damaged-2"}) {
        CHECK(settings_from(game, damaged) == Settings());
        CHECK_THAT(game.problems(), ContainsSubstring("settings.json is damaged"));
        CHECK(read_file(game.home().path() / "config" / kept) == damaged);
    }
    game.context().settings().music_volume = 5;
    game.restart();
    CHECK(game.context().settings().music_volume == 5);
    CHECK(game.problems().empty());
}

TEST_CASE("a mistyped setting is named and left in the file, and the others count") {
    const auto [entry, name] = GENERATE(table<std::string, std::string>({
        {R"("music_volume": "loud")", "music_volume"},
        {R"("music_volume": 101)", "music_volume"},
        {R"("music_volume": 1e300)", "music_volume"},
        {R"("music_volum": 10)", "music_volum"},
        {R"("repeat_delay": 4.5)", "repeat_delay"},
        {R"("full_screen": 1)", "full_screen"},
        {R"("language": "fr")", "language"},
        {R"("name": "far too long for a name")", "name"},
        {R"("keys": {"solo": {"swap": ["Spacebar"]}})", "keys/solo/swap"},
        {R"("keys": {"solo": {"swap": []}})", "keys/solo/swap"},
        {R"("keys": {"sole": {"swap": ["C"]}})", "keys/sole/swap"},
    }));
    TestApp game;
    Settings expected;
    expected.effects_volume = 15;
    CHECK(settings_from(game, R"({"effects_volume": 15, )" + entry + "}") == expected);
    CHECK_THAT(game.problems(), ContainsSubstring(name));
    game.context().settings().reduce_shake = true;
    game.restart();
    CHECK(game.context().settings().reduce_shake);
    CHECK_THAT(game.problems(), ContainsSubstring(name));
}

TEST_CASE("a file from a newer release is refused and left alone") {
    const std::string newer = R"({"version": 2, "music_volume": 5})";
    TestApp game;
    CHECK(settings_from(game, newer) == Settings());
    CHECK_THAT(game.problems(), ContainsSubstring("newer"));
    game.context().settings().music_volume = 10;
    game.app().close();
    CHECK_THAT(game.problems(), ContainsSubstring("Not saved"));
    CHECK(read_file(game.home().path() / "config/settings.json") == newer);
}

TEST_CASE("the player is told when saving fails, and it is made up for later") {
    TestApp game;
    const auto obstacle = game.home().write("data", "a file where the folder should be");
    game.context().progress().raise("stages", 3);
    CHECK_THAT(game.problems(), ContainsSubstring("Not saved"));
    CHECK(game.context().progress().of("stages") == 3);

    std::filesystem::remove(obstacle);
    game.context().progress().raise("ladder", 1);
    game.restart();
    CHECK(game.context().progress().of("stages") == 3);
}

TEST_CASE("two copies that write at once lose nothing") {
    const ScratchFolder folder;
    const StoredFile counter{"counter", 1};
    const auto count_to_twenty = [&] {
        Store store(folder.path(), [](const Text&) {});
        for (int turn = 0; turn < 20; ++turn) {
            store.update(counter, [](nlohmann::json& file) { file["n"] = file.value("n", 0) + 1; });
        }
    };
    std::thread other(count_to_twenty);
    count_to_twenty();
    other.join();
    CHECK(nlohmann::json::parse(read_file(folder.path() / "counter.json"))["n"] == 40);
}

TEST_CASE("two copies keep each other's settings and progress") {
    TestApp game;
    Store other_config(game.home().path() / "config", [](const Text&) {});
    Store other_data(game.home().path() / "data", [](const Text&) {});
    Settings other;
    other.name = "Other";
    save_settings(other_config, other, Settings());
    Progress(other_data).raise("stages", 9);

    game.context().settings().music_volume = 5;
    game.context().progress().raise("stages", 2);
    game.restart();
    CHECK(game.context().settings().name == "Other");
    CHECK(game.context().settings().music_volume == 5);
    CHECK(game.context().progress().of("stages") == 9);
}

}  // namespace panelfall
