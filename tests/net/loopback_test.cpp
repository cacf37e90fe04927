#include "tests/support/loopback.hpp"

#include <future>
#include <thread>

#include "engine/formats/files.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/net/enet_link.hpp"
#include "engine/net/lan.hpp"
#include "engine/net/online_match.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/run_cli.hpp"
#include "tests/support/scratch_folder.hpp"

namespace panelfall {
namespace {

std::string loopback_address(std::uint16_t port) {
    return "127.0.0.1:" + std::to_string(port);
}

/// Ticks matches on real sockets until `done`. Their clock stands still, so nothing times out.
bool tick_until(std::initializer_list<OnlineMatch*> matches, const std::function<bool()>& done) {
    for (int tick = 0; tick < 5000 && !done(); ++tick) {
        for (OnlineMatch* match : matches) {
            if (match->round() == 0) match->set_ready();
            match->tick({}, [](const Game& /*game*/) { return Input{}; });
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return done();
}

std::future<CliRun> start_cli(const std::vector<std::string>& arguments) {
    return std::async(std::launch::async, run_cli, arguments);
}

}  // namespace

TEST_CASE("another version and a third player are turned away, and the game goes on") {
    const std::uint16_t port = free_loopback_port();
    OnlineMatch host(host_link({port, "127.0.0.1"}), Side::Host, {});
    OnlineMatch newer(join_link(loopback_address(port), protocol_version + 1), Side::Guest, {});
    CHECK(tick_until({&host, &newer}, [&] { return newer.failure() == NetFailure::OtherVersion; }));

    auto guest = std::make_unique<OnlineMatch>(join_link(loopback_address(port)), Side::Guest,
                                               LobbyChoices());
    REQUIRE(tick_until({&host, guest.get()}, [&] { return guest->round() == 1; }));
    OnlineMatch third(join_link(loopback_address(port)), Side::Guest, {});
    CHECK(tick_until({&host, guest.get(), &third},
                     [&] { return third.failure() == NetFailure::HostIsTaken; }));
    CHECK(tick_until({&host, guest.get()}, [&] { return host.replay().frames() > 200; }));

    guest.reset();
    CHECK(tick_until({&host}, [&] { return host.failure() == NetFailure::PeerLeft; }));
}

TEST_CASE("a port in use and a malformed address each have their own failure") {
    const LoopbackPort taken;
    CHECK(host_link({taken.number(), "127.0.0.1"})->failure() == NetFailure::PortInUse);
    for (const char* address :
         {"", "127.0.0.1:", "127.0.0.1:0", "127.0.0.1:70000", "127.0.0.300", "127.0.0.1:5x"}) {
        CHECK(join_link(address)->failure() == NetFailure::BadAddress);
    }
}

TEST_CASE("a search finds a waiting host, and forgets it when it has gone") {
    // An address of its own keeps other hosts on this computer out of the list.
    const std::uint16_t port = free_loopback_port();
    auto host = host_link({port, "127.0.0.77", "Zoë"});
    LanSearch search("127.0.0.77");
    for (int tick = 0; tick < 1000 && search.hosts().empty(); ++tick) {
        search.tick();
        host->receive();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    CHECK(search.hosts() == std::vector<LanHost>{{"127.0.0.77:" + std::to_string(port), "Zoë"}});
    host.reset();
    for (int tick = 0; tick < 4 * frames_per_second; ++tick) search.tick();
    CHECK(search.hosts().empty());
}

TEST_CASE("two processes play to the end, and save the same replay") {
    const ScratchFolder folder;
    const std::string hosts_file = folder.path() / "host.json";
    const std::string guests_file = folder.path() / "guest.json";
    const std::uint16_t port = free_loopback_port();
    auto host = start_cli({"run", "--host", std::to_string(port), "--bind", "127.0.0.1", "--seed",
                           "5", "--level", "5,11", "--cpu", "4", "--record", hosts_file});
    const CliRun guest =
        run_cli({"run", "--join", loopback_address(port), "--record", guests_file});
    CHECK(guest.exit_code == 0);
    CHECK_THAT(guest.out, ContainsSubstring("p1 wins"));
    CHECK(host.get().exit_code == 0);
    CHECK(read_file(hosts_file) == read_file(guests_file));
    CHECK(load_replay(guests_file).setup.players[1].level == Level::modern(11));
}

TEST_CASE("a process whose opponent leaves mid-game says so, and saves the game so far") {
    const ScratchFolder folder;
    const std::string file = folder.path() / "game.json";
    const std::uint16_t port = free_loopback_port();
    auto host =
        std::make_unique<OnlineMatch>(host_link({port, "127.0.0.1"}), Side::Host, LobbyChoices());
    auto guest =
        start_cli({"run", "--join", loopback_address(port), "--cpu", "3", "--record", file});
    CHECK(tick_until({host.get()},
                     [&] { return host->round() == 1 && host->replay().frames() > 30; }));
    host.reset();
    const CliRun run = guest.get();
    CHECK(run.exit_code == 1);
    CHECK_THAT(run.err, ContainsSubstring("the other player left"));
    CHECK_THAT(run_cli({"replay", file}).out,
               ContainsSubstring("unfinished") && ContainsSubstring("verified"));
}

}  // namespace panelfall
