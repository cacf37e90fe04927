#include "engine/play/session.hpp"

#include <fmt/format.h>

#include "engine/formats/board_text.hpp"
#include "engine/play/random_player.hpp"
#include "tests/support/catch.hpp"

namespace panelfall {
namespace {

std::string cells_text(Cells cells) {
    std::string text;
    for (const Cell cell : cells) text += fmt::format(" {},{}", cell.row(), cell.column());
    return text;
}

struct Listener {
    explicit Listener(Signals& signals)
        : subscriptions{
              signals.match_started.connect([this](const MatchStarted& event) {
                  note(event.frame, event.player, "started" + cells_text(event.blocks));
              }),
              signals.combo_extended.connect([this](const ComboExtended& event) {
                  note(
                      event.frame, event.player,
                      fmt::format("extended to {} by{}", event.cascades, cells_text(event.blocks)));
              }),
              signals.match_completed.connect([this](const MatchCompleted& event) {
                  note(event.frame, event.player, "completed" + cells_text(event.blocks));
              }),
              signals.combo_finished.connect([this](const ComboFinished& event) {
                  note(event.frame, event.player, fmt::format("finished at {}", event.cascades));
              })} {}

    void note(Frame frame, int player, const std::string& what) {
        heard.push_back(fmt::format("{} p{} {}", frame, player + 1, what));
    }

    std::vector<std::string> heard;
    std::array<Subscription, 4> subscriptions;
};

}  // namespace

TEST_CASE("the four signals carry the frame, the blocks and the cascades, in order") {
    Signals signals;
    const Listener listener(signals);
    Stack stack(parse_board("..2... 221113"), {});
    for (Frame frame = 0; frame < 200; ++frame) {
        EventLog events;
        stack.step({}, events);
        signals.publish(frame, events);
    }
    CHECK(listener.heard == std::vector<std::string>{
                                "0 p1 started 1,3 1,4 1,5",
                                "77 p1 completed 1,3 1,4 1,5",
                                "88 p1 started 1,1 1,2 1,3",
                                "88 p1 extended to 1 by 1,1 1,2 1,3",
                                "165 p1 completed 1,1 1,2 1,3",
                                "165 p1 finished at 1",
                            });
}

TEST_CASE("a Session publishes player 1 first, each in the order of the rules, and the end once") {
    const Replay replay = random_replay(GameSetup::of(Mode::Versus, 3));
    Session session(replay.setup);
    const Listener listener(session);
    std::vector<std::tuple<Frame, int, Event::Type>> order;
    session.any_event.connect([&](Frame frame, const Event& event) {
        if (event.type <= Event::Type::ComboFinished)
            order.emplace_back(frame, event.player, event.type);
    });
    std::vector<Result> ends;
    session.game_over.connect([&](Result result) { ends.push_back(result); });

    for (Frame frame = 0; frame < replay.frames(); ++frame) session.step(replay.inputs_at(frame));
    session.step({});

    CHECK(order.size() > 50);
    CHECK(order.size() == listener.heard.size());
    CHECK(std::is_sorted(order.begin(), order.end()));
    CHECK(std::any_of(order.begin(), order.end(),
                      [](const auto& entry) { return std::get<1>(entry) == 1; }));
    CHECK(ends == std::vector{replay.play().result()});
    CHECK(session.game() == replay.play());
}

TEST_CASE("a subscription ends with its scope") {
    Session session(GameSetup::of(Mode::Endless, 1));
    { const Listener listener(session); }
    CHECK(session.match_started.empty());
}

}  // namespace panelfall
