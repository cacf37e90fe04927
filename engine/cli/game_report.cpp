#include "engine/cli/game_report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/cli/board_picture.hpp"
#include "engine/formats/event_line.hpp"
#include "engine/formats/names.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/formats/trace.hpp"
#include "engine/play/session.hpp"

namespace panelfall {
namespace {

void print_trace(const Replay& replay, Output& output) {
    Game game(replay.setup);
    Tracer tracer;
    for (const Frame end = replay.frames(); game.frame() < end && !game.is_over();) {
        game.step(replay.setup, replay.inputs_at(game.frame()));
        tracer.append_frame(game, output.text);
        output.spill();
    }
    Tracer::append_end(game, output.text);
}

void print_events(const Replay& replay, Output& output) {
    Session session(replay.setup);
    subscribe_to_event_lines(session, [&](int player, const EventLine& line) {
        const fmt::format_int frame(line.frame.value_or(0));
        output.text.append(frame.data(), frame.size()).append(player == 0 ? " p1 " : " p2 ");
        line.append_name_and_value(output.text);
        output.text += '\n';
        output.spill();
    });
    const Game& game = session.game();
    for (const Frame end = replay.frames(); game.frame() < end && !game.is_over();) {
        session.step(replay.inputs_at(game.frame()));
    }
}

void print_boards(const Replay& replay, const std::string& label, std::vector<Frame> frames,
                  Output& output) {
    std::sort(frames.begin(), frames.end());
    Game game(replay.setup);
    for (const Frame frame : frames) {
        replay.play(game, frame + 1);
        output.text += fmt::format("{}: after frame {}{}\n", printable(label), game.frame() - 1,
                                   game.frame() <= frame ? ", the last" : "");
        output.text += game_picture(game);
    }
}

std::string chain_text(int chain) {
    return chain == 0 ? "none" : fmt::format("x{}", chain);
}

}  // namespace

void ReportOptions::add_to(CLI::App& command) {
    auto* as_json = command.add_flag("--json", json, "Print one JSON object a game");
    auto* as_events = command.add_flag("--events", events, "Print the events, one a line");
    auto* as_trace =
        command.add_flag("--trace", trace, "Print each frame on which anything changes");
    as_events->excludes(as_json);
    as_trace->excludes(as_json, as_events);
    command.add_option("--board", board_frames, "Show the board after these frames (300,600)")
        ->type_name("FRAME")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::Range(0, max_frames))
        ->excludes(as_json, as_trace);
}

void report_replay(const Replay& replay, const std::string& label, const ReportOptions& options,
                   Output& output) {
    if (options.trace) print_trace(replay, output);
    if (options.events) print_events(replay, output);
    if (!options.board_frames.empty()) print_boards(replay, label, options.board_frames, output);
    const bool prints_result = !options.trace && !options.events;
    if (!prints_result && !replay.recorded) return;

    const Verdict verdict = verify(replay);
    const bool departs = !verdict.departure.empty();
    if (departs) output.fail(ExitCode::CheckFailed, label + ": " + verdict.departure);
    if (options.json) {
        nlohmann::ordered_json json = result_json(verdict.game, label);
        if (replay.recorded) json["verified"] = !departs;
        output.text += json_text(json) + '\n';
    } else if (prints_result) {
        const char* const check = departs ? "; NOT as recorded" : "; verified";
        output.text += fmt::format("{}: {}{}\n", printable(label), result_sentence(verdict.game),
                                   replay.recorded ? check : "");
    }
}

nlohmann::ordered_json result_json(const Game& game, const std::string& label) {
    nlohmann::ordered_json json;
    json["file"] = label;
    json["frames"] = game.frame();
    json["result"] = name_of(game.result());
    for (int index = 0; index < game.player_count(); ++index) {
        const Tally& tally = game.stack(index).tally();
        nlohmann::ordered_json& player = json["players"].emplace_back();
        player["score"] = tally.score;
        player["max_chain"] = tally.max_chain;
        player["swaps"] = tally.swaps;
        player["presses"] = tally.presses;
        player["garbage_sent"] = tally.garbage_sent;
        player["blocks_cleared"] = tally.blocks_cleared;
    }
    return json;
}

std::string result_sentence(const Game& game) {
    const bool has_winner =
        game.result() == Result::PlayerOneWins || game.result() == Result::PlayerTwoWins;
    const std::string end =
        fmt::format("{}{} after {} ({} frames)", name_of(game.result()), has_winner ? " wins" : "",
                    clock_text(game.frame()), game.frame());
    const Tally& one = game.stack(0).tally();
    const Tally& two = game.stack(1).tally();
    if (game.player_count() == 1) {
        return fmt::format("{}; score {}; best chain {}", end, one.score,
                           chain_text(one.max_chain));
    }
    return fmt::format("{}; scores {} and {}; best chains {} and {}", end, one.score, two.score,
                       chain_text(one.max_chain), chain_text(two.max_chain));
}

}  // namespace panelfall
