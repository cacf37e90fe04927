#include "engine/net/online_match.hpp"

#include "engine/formats/replay_file.hpp"
#include "engine/play/random_player.hpp"
#include "tests/net/simulated_link.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

using Stage = OnlineMatch::Stage;

/// A host and a guest who play a given game's inputs to each other.
struct TwoSides {
    explicit TwoSides(std::uint64_t seed, int level = 10, RuleSet rules = RuleSet::Cascade)
        : script(random_replay(GameSetup::of(Mode::Versus, seed, Level::modern(level), rules))),
          network(seed),
          sides{OnlineMatch(network.link(0), Side::Host,
                            {.name = "Host", .level = level, .rules = rules, .seed = seed}),
                OnlineMatch(network.link(1), Side::Guest, {.name = "Gäst", .level = level})} {}

    void tick_side(int side) {
        const auto source = [&](const Game& game) {
            return game.frame() < script.frames() ? script.inputs[side][game.frame()] : Input{};
        };
        const EventLog news = sides[side].tick(std::chrono::milliseconds(network.now_ms), source);
        if (keeps_news) heard[side].insert(heard[side].end(), news.begin(), news.end());
    }
    void tick(int count = 1, bool guest_too = true) {
        for (; count > 0; --count) {
            network.now_ms = ++ticks * 1000 / frames_per_second;
            tick_side(0);
            if (guest_too) tick_side(1);
        }
    }
    [[nodiscard]] bool any_is(Stage stage) const {
        return sides[0].stage() == stage || sides[1].stage() == stage;
    }
    void start_game() {
        const int round = sides[1].round();
        while (sides[1].round() == round && !any_is(Stage::Failed)) {
            for (OnlineMatch& side : sides) side.set_ready();
            tick();
        }
    }
    void play_out() {
        while (any_is(Stage::Playing)) tick();
    }
    [[nodiscard]] bool ended_as_without_lag() const {
        const Game expected = script.play();
        return !any_is(Stage::Failed) && sides[0].game() == expected &&
               sides[1].game() == expected && sides[0].replay() == sides[1].replay() &&
               sides[0].wins() == sides[1].wins();
    }

    Replay script;
    SimulatedNetwork network;
    std::array<OnlineMatch, 2> sides;
    std::array<EventLog, 2> heard;
    bool keeps_news = false;
    int ticks = 0;
};

int count_of(const EventLog& events, int player, Event::Type type) {
    return static_cast<int>(std::count_if(events.begin(), events.end(), [&](const Event& event) {
        return event.player == player && event.type == type;
    }));
}

void play_over_bad_links(int first_seed, int last_seed) {
    for (int seed = first_seed; seed <= last_seed; ++seed) {
        TwoSides game(seed, 8 + seed % 4, static_cast<RuleSet>(seed / 4 % 2));
        SeededRandom random(seed);
        game.network.conditions =
            seed % 3 == 0 ? SimulatedNetwork::Conditions{300, 50, 10, 10}
                          : SimulatedNetwork::Conditions{random.draw(300), random.draw(50),
                                                         random.draw(10), random.draw(10)};
        game.start_game();
        game.play_out();
        INFO("seed " << seed);
        REQUIRE(game.ended_as_without_lag());
    }
}

}  // namespace

TEST_CASE("games over a bad link end in the same state as without lag") {
    play_over_bad_links(1, 40);
}

TEST_CASE("a thousand games over a bad link end as without lag", "[.][thorough]") {
    play_over_bad_links(1, 1000);
}

TEST_CASE("the lobby shows the other side and the ping, and starts only when both are ready") {
    TwoSides game(1);
    game.network.conditions.round_trip_ms = 200;
    game.tick(60);
    OnlineMatch& host = game.sides[0];
    OnlineMatch& guest = game.sides[1];
    CHECK(host.choices_of(1).name == "Gäst");
    CHECK(host.ping().count() == Approx(200).margin(35));

    guest.choose({.name = "Gäst", .level = 3, .repeat_delay = 7});
    guest.set_ready();
    game.tick(30);
    CHECK(host.is_peer_ready());
    CHECK(host.round() == 0);

    // What the guest agreed to no longer holds, however quickly the host is ready.
    host.choose({.name = "Host", .level = 9, .rules = RuleSet::Arcade, .seed = 77});
    host.set_ready();
    game.tick(30);
    CHECK_FALSE(guest.is_ready());
    CHECK(host.round() == 0);

    game.start_game();
    CHECK(guest.setup() == host.setup());
    CHECK(host.setup().seed == 77);
    CHECK(host.setup().rules == RuleSet::Arcade);
    CHECK(host.setup().players ==
          std::vector<PlayerSetup>{{Level::modern(9)}, {Level::modern(3), InputMethod::Keys, 7}});
}

TEST_CASE("a clock that loses time shows no great ping on a fast link") {
    TwoSides game(1);
    for (int tick = 1; tick <= 120; ++tick) {
        const auto no_keys = [](const Game& /*game*/) { return Input{}; };
        for (const int half : {0, 8}) {
            game.sides[0].tick(std::chrono::milliseconds(16 * tick + half), no_keys);
        }
        game.sides[1].tick(std::chrono::milliseconds(2 * tick), no_keys);
    }
    CHECK(game.sides[1].ping().count() < 20);
}

TEST_CASE("a rematch has a new seed, and the score goes on") {
    TwoSides game(2);
    game.network.conditions = {100, 30, 10, 5};
    std::array<int, 2> wins{};
    for (int round = 1; round <= 3; ++round) {
        game.start_game();
        game.play_out();
        CHECK((game.sides[0].setup().seed == 2) == (round == 1));
        CHECK(replay_text(game.sides[0].replay()) == replay_text(game.sides[1].replay()));
        const Result result = game.sides[0].game().result();
        if (result != Result::Draw) ++wins[result == Result::PlayerOneWins ? 0 : 1];
    }
    CHECK(game.sides[0].wins() == wins);
    CHECK(game.sides[1].wins() == wins);
}

TEST_CASE("players who lose on the same frame draw on both sides, whatever the lag") {
    TwoSides game(3);
    game.script.truncate(0);
    game.network.conditions = {GENERATE(0, 300), 50, 10, 10};
    game.start_game();
    game.play_out();
    CHECK(game.sides[0].game().result() == Result::Draw);
    CHECK(game.sides[1].game().result() == Result::Draw);
}

TEST_CASE("players who lose one frame apart agree on the winner, whatever the lag") {
    TwoSides game(3);
    const int winner = GENERATE(0, 1);
    for (int side = 0; side < 2; ++side) {
        game.script.inputs[side].assign(1000, Input{key::raise});
        std::fill_n(game.script.inputs[side].begin(), side == winner ? 191 : 190, Input{});
    }
    game.network.conditions = {GENERATE(0, 300), 50, 10, 10};
    game.start_game();
    game.play_out();
    CHECK(game.ended_as_without_lag());
    CHECK(game.sides[0].wins()[winner] == 1);
    Game one_more = game.sides[0].game();
    one_more.step({Input{key::raise}, Input{key::raise}});
    CHECK(one_more.stack(winner).has_lost());
}

TEST_CASE("a side that runs 20 frames ahead is slowed gently, and the game is the same") {
    TwoSides game(4, 5);
    game.start_game();
    game.tick(900);
    game.tick(20, false);
    const auto lead = [&] { return game.sides[0].game().frame() - game.sides[1].game().frame(); };
    REQUIRE(lead() >= 20);
    for (int second = 0; second < 6; ++second) {
        const Frame before = game.sides[0].game().frame();
        game.tick(60);
        CHECK(game.sides[0].game().frame() - before >= 54);
    }
    CHECK(std::abs(lead()) <= 3);
    game.play_out();
    CHECK(game.ended_as_without_lag());
}

TEST_CASE("one's own board answers on the next frame, at any ping") {
    TwoSides game(5, 5);
    game.network.conditions = {GENERATE(0, 300, 1500), 50, 10, 0};
    game.start_game();
    Game exact(game.script.setup);
    while (game.sides[1].game().frame() < game.script.frames() - 200) {
        game.tick();
        const Game& shown = game.sides[1].game();
        game.script.play(exact, shown.frame());
        REQUIRE((shown.stack(1).grid() == exact.stack(1).grid()));
    }
    CHECK(game.ticks < exact.frame() * 105 / 100 + 200);
}

TEST_CASE("no effect plays twice, and none of the opponent's is missed") {
    TwoSides game(6, 5);
    game.keeps_news = true;
    game.network.conditions = {300, 50, 10, 10};
    game.start_game();
    game.play_out();
    EventLog real;
    for (Game exact(game.script.setup); !exact.is_over();)
        exact.step(game.script.inputs_at(exact.frame()), real);

    using Type = Event::Type;
    for (int side = 0; side < 2; ++side) {
        for (int player = 0; player < 2; ++player) {
            const EventLog& heard = game.heard[side];
            CHECK(count_of(heard, player, Type::PlayerLost) ==
                  count_of(real, player, Type::PlayerLost));
            for (const Type type :
                 {Type::SwapStarted, Type::BlockPopped, Type::MatchCompleted, Type::GarbageSent}) {
                // The prediction runs a little past the end.
                const int extra = count_of(heard, player, type) - count_of(real, player, type);
                CHECK((extra >= 0 && extra <= 2));
            }
        }
    }
    CHECK(count_of(real, 1, Type::BlockPopped) > 50);
}

TEST_CASE("a silent peer ends the game after 10 seconds, and the replay so far is whole") {
    TwoSides game(7, 1);
    game.start_game();
    game.tick(600);
    game.tick(9 * 60, false);
    CHECK(game.sides[0].stage() == Stage::Playing);
    CHECK(game.sides[0].silence() >= std::chrono::seconds(8));
    game.tick(62, false);
    CHECK(game.sides[0].failure() == NetFailure::PeerSilent);
    CHECK(game.sides[0].replay().frames() == Approx(600).margin(5));
    CHECK(game.sides[0].replay().play().result() == Result::Unfinished);
}

TEST_CASE("a guest gives up on a host that does not answer, and a host waits") {
    TwoSides game(1);
    game.network.conditions.loss_percent = 100;
    game.tick(20 * 60);
    CHECK(game.sides[1].failure() == NetFailure::NoAnswer);
    CHECK(game.sides[0].stage() == Stage::Connecting);
}

TEST_CASE("a mismatch stops both sides, and each has both states") {
    TwoSides game(8, 1);
    game.network.conditions = {100, 20, 10, 0};
    game.start_game();
    game.tick(400);
    game.network.tamper = [](int side, Bytes& bytes) {
        Packet packet = *decode_packet(bytes);
        if (side == 1) std::fill(packet.inputs.begin(), packet.inputs.end(), Input{key::raise});
        bytes = encode_packet(packet);
    };
    game.tick(300);
    for (const OnlineMatch& side : game.sides) {
        REQUIRE(side.failure() == NetFailure::Mismatch);
        const std::string report = side.mismatch_report();
        CHECK(std::count(report.begin(), report.end(), '\n') == 7);
        CHECK_THAT(report, !ContainsSubstring("did not send"));
    }
}

TEST_CASE("damaged packets do no harm") {
    TwoSides game(9);
    SeededRandom random(1);
    game.network.tamper = [&](int /*side*/, Bytes& bytes) {
        if (random.draw(3) == 1)
            bytes.resize(random.draw(2) == 1 ? random.draw(bytes.size()) - 1 : bytes.size() + 1);
    };
    game.start_game();
    game.play_out();
    CHECK(game.ended_as_without_lag());
}

TEST_CASE("a packet is refused if any field is out of range") {
    Packet good;
    good.choices.name = "Зоя {0} %s";
    good.inputs = {{63}, {0}};
    CHECK(decode_packet(encode_packet(good)) == good);

    const std::vector<std::function<void(Packet&)>> faults{
        [](Packet& packet) { packet.choices.level = 0; },
        [](Packet& packet) { packet.choices.level = 12; },
        [](Packet& packet) { packet.choices.rules = static_cast<RuleSet>(2); },
        [](Packet& packet) { packet.choices.name = "\x1b[2J"; },
        [](Packet& packet) { packet.choices.name = "\xC3"; },
        [](Packet& packet) { packet.choices.name.assign(49, 'a'); },
        [](Packet& packet) { packet.inputs[0].code = 64; },
        [](Packet& packet) { packet.first_input = max_frames + 1; },
        [](Packet& packet) { packet.state = "\x1b"; }};
    for (const auto& fault : faults) {
        Packet bad = good;
        fault(bad);
        CHECK_FALSE(decode_packet(encode_packet(bad)));
    }
    CHECK(sendable_name("a\nb" + std::string(45, 'c') + "é") == "ab" + std::string(45, 'c'));
}

TEST_CASE("a peer cannot pile up inputs for the future") {
    Rollback rollback(GameSetup::of(Mode::Versus, 1), 0);
    const std::vector<Input> inputs(255);
    for (Frame first = 0; first < 5000; first += 100) rollback.add_remote_inputs(first, inputs);
    CHECK(rollback.remote_frames() == Rollback::max_prediction);
}

}  // namespace panelfall
