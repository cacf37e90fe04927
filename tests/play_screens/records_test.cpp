#include "engine/formats/files.hpp"
#include "game/screens/records/records_screen.hpp"
#include "tests/play_screens/playing.hpp"

namespace panelfall {
namespace {

constexpr const char* some_table = "endless/cascade/5";

int enter_score(Store& store, int score, const std::string& name = "") {
    return enter_record(store, some_table, {score, 2, 600, name, 1'800'000'000, "game.json"});
}

}  // namespace

TEST_CASE("a table keeps its best ten, and of equal scores the earlier first") {
    TestApp game;
    Store& store = game.context().store();
    for (int score = 100; score <= 1000; score += 100) CHECK(enter_score(store, score) == 1);
    CHECK(enter_score(store, 100) == 0);
    CHECK(enter_score(store, 900, "later") == 3);
    const std::vector<Record> table = load_records(store)[some_table];
    REQUIRE(table.size() == 10);
    CHECK(table[2].name == "later");
    CHECK(table.back().score == 200);
    CHECK(best_score(store, some_table) == 1000);
    CHECK(best_score(store, "endless/arcade/5") == 0);
}

TEST_CASE("two running copies lose neither's records") {
    TestApp game;
    Store other(game.context().data_folder(), [](const Text&) { FAIL("no problem is expected"); });
    enter_score(game.context().store(), 10);
    enter_score(other, 20);
    enter_score(game.context().store(), 30);
    CHECK(load_records(other)[some_table].size() == 3);
}

TEST_CASE("modes, rule sets, levels and days have tables of their own") {
    CHECK(record_table_of(GameSetup::of(Mode::VersusSelf, 1, Level::modern(8), RuleSet::Arcade)) ==
          "versus-self/arcade/8");
    CHECK(record_table_of(
              GameSetup::of(Mode::Endless, 1, Level::classic(Difficulty::Hard, 20, true))) ==
          "endless/cascade/hard");
    CHECK(daily_plan(20270105, RuleSet::Cascade).record_table == "daily/cascade/2027-01-05");
}

TEST_CASE("version 1 of the records file opens whole") {
    TestApp game;
    game.home().write("data/records.json", read_file(RECORD_SAMPLES "/records-1.json"));
    CHECK(
        load_records(game.context().store()) ==
        RecordTables{
            {"daily/arcade/2027-01-15",
             {{3120, 4, 7201, "", 1'800'014'400, "2027-01-15-120203-time-attack-01c2f7.json"}}},
            {"endless/cascade/hard",
             {{12345, 7, 18000, "Zoë", 1'800'000'000, "2027-01-15-080503-endless-4be019.json"}}}});
    game.open<RecordsScreen>();
    CHECK(game.shows("Daily game · 2027-01-15 · Arcade"));
    game.press(Key::Right);
    CHECK(game.shows("Endless · Level Hard · Cascade"));
    CHECK(game.shows("Zoë\n12,345\nx7\n5:00\n"));
    game.click({130, 136});
    CHECK(game.shows("Daily game"));
    CHECK(game.problems().empty());
}

TEST_CASE("damaged records are reported and kept, and play goes on") {
    TestApp game;
    const std::string damaged =
        GENERATE("", R"({"tables": {"a": [{"score": 5)", R"({"tables": []})",
                 R"({"tables": {"a": [{"score": "many"}]}})");
    game.home().write("data/records.json", damaged);
    game.open<PlayScreen>(plan_of(GameSetup::of(Mode::Endless, 3)));
    raise_to_the_top(game);
    CHECK_THAT(game.problems(), ContainsSubstring("records.json is damaged"));
    CHECK(read_file(game.home().path() / "data/records.json.damaged-1") == damaged);
    CHECK(game.shows("A new record!"));
}

TEST_CASE("an entry is backed by its replay") {
    TestApp game;
    game.open<PlayScreen>(plan_of(GameSetup::of(Mode::Endless, 3)));
    raise_to_the_top(game);
    const auto file = list_replays(replay_folder(game.context())).at(0).file;

    SECTION("which it plays") {
        game.open<RecordsScreen>();
        game.step();
        CHECK(game.shows("verified"));
        game.press(Key::Enter);
        CHECK(game.title() == "Replay");
    }
    SECTION("and says so when that is gone or is another game") {
        std::filesystem::remove(file);
        if (GENERATE(false, true)) save_replay(file, lively_replay());
        game.open<RecordsScreen>();
        game.step();
        CHECK(game.shows("no proof"));
        game.press(Key::Enter);
        CHECK(game.title() == "High scores");
        CHECK_THAT(game.problems(), ContainsSubstring(file.filename().string()));
    }
}

}  // namespace panelfall
