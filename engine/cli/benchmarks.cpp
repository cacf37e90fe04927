#include "engine/cli/benchmarks.hpp"

#include <fstream>

#include <fmt/format.h>

#include "engine/cli/game_report.hpp"
#include "engine/cli/measure.hpp"
#include "engine/formats/board_text.hpp"
#include "engine/formats/names.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/formats/scenario_file.hpp"
#include "engine/net/rollback.hpp"
#include "engine/play/random_player.hpp"
#include "engine/play/session.hpp"

namespace panelfall {
namespace {

constexpr double million = 1e6;
constexpr double nano = 1e9;

class TemporaryFolder {
public:
    TemporaryFolder() : path_(std::filesystem::temp_directory_path() / "panelfall-bench-XXXXXX") {
        if (mkdtemp(path_.data()) == nullptr) throw FileError(path_, "cannot be made");
    }
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const std::string& path() const { return path_; }

private:
    std::string path_;
};

double stack_frames(const std::vector<Replay>& replays) {
    double total = 0;
    for (const Replay& replay : replays) {
        const Game game = replay.play();
        total += game.frame() * game.player_count();
    }
    return total;
}

void add_speed(std::vector<Figure>& figures, const std::string& name, double frames,
               const std::function<void()>& work) {
    figures.push_back(
        {name, frames / best_seconds(work) / million, "million stack-frames a second"});
    std::optional<double> instructions = count_instructions(work);
    if (instructions) *instructions /= frames;
    figures.push_back({name + ", instructions", instructions, "a stack-frame"});
}

std::vector<Figure> bench_stepping(const Workload& workload) {
    std::vector<Figure> figures;
    std::vector<Replay> replays = workload.replays;
    for (const RuleSet rules : {RuleSet::Cascade, RuleSet::Arcade}) {
        for (Replay& replay : replays) replay.setup.rules = rules;
        add_speed(figures, fmt::format("step, {}", name_of(rules)), stack_frames(replays), [&] {
            for (const Replay& replay : replays) keep(replay.play());
        });
    }
    add_speed(figures, "read and verify", stack_frames(workload.replays), [&] {
        for (const std::string& text : workload.replay_texts) keep(verify(parse_replay(text)));
    });
    return figures;
}

void play_session(Session& session, const Replay& replay) {
    const Game& game = session.game();
    for (const Frame end = replay.frames(); game.frame() < end && !game.is_over();) {
        session.step(replay.inputs_at(game.frame()));
    }
}

std::vector<Figure> bench_state(const Workload& workload) {
    constexpr int copies = 1000;
    const Game game = workload.replays.front().play();
    Game copy = game;
    const double seconds = best_seconds([&] {
        for (int i = 0; i < copies; ++i) keep(copy = game);
    });
    std::int64_t allocations = 0;
    for (const Replay& replay : workload.replays) {
        Session session(replay.setup);
        session.any_event.connect([](Frame /*frame*/, const Event& event) { keep(event); });
        const std::function<void()> play = [&] { play_session(session, replay); };
        allocations += count_allocations(play);
    }
    return {{"size of a stack", sizeof(Stack), "bytes"},
            {"size of a two-player game", sizeof(Game), "bytes"},
            {"copy a two-player game", seconds / copies * nano, "ns"},
            {"allocations while stepping and publishing", static_cast<double>(allocations), ""}};
}

std::vector<Figure> bench_signals(const Workload& workload) {
    const double frames = stack_frames(workload.replays);
    std::vector<Figure> figures;
    const auto play_all = [&](const std::function<void(Session&)>& subscribe) {
        for (const Replay& replay : workload.replays) {
            Session session(replay.setup);
            subscribe(session);
            play_session(session, replay);
        }
    };
    const auto hear_four = [](Signals& signals) {
        subscribe_to_event_lines(signals,
                                 [](int /*player*/, const EventLine& line) { keep(line); });
    };
    add_speed(figures, "Session, no slot", frames, [&] { play_all([](Session& /*session*/) {}); });
    add_speed(figures, "Session, four slots", frames, [&] { play_all(hear_four); });

    Signals signals;
    hear_four(signals);
    const EventLog events(1000, Event{Event::Type::MatchStarted});
    const double seconds = best_seconds([&] { signals.publish(0, events); });
    figures.push_back({"publish an event to one slot", seconds / std::ssize(events) * nano, "ns"});
    return figures;
}

std::vector<Figure> bench_batch(const Workload& workload) {
    constexpr int files = 10'000;
    const TemporaryFolder folder;
    const auto add_files = [&](int first, int end) {
        for (int i = first; i < end; ++i) {
            const std::string name = fmt::format("{}/{}.json", folder.path(), i);
            const int originals = static_cast<int>(workload.replay_texts.size());
            if (i < originals) {
                std::ofstream(name) << workload.replay_texts[i];
            } else {
                std::filesystem::create_hard_link(
                    fmt::format("{}/{}.json", folder.path(), i % originals), name);
            }
        }
    };
    const auto files_a_second = [&](int count, int jobs) {
        const auto replay_quietly = [](const std::string& file, Output& output) {
            report_replay(load_replay(file), file, {}, output);
            output.text.clear();
        };
        return count / best_seconds(
                           [&] { run_on_files({folder.path()}, {".json"}, jobs, replay_quietly); });
    };
    add_files(0, files / 10);
    files_a_second(files / 10, 2);
    const double memory_before = peak_megabytes();
    add_files(files / 10, files);
    const double one_job = files_a_second(files, 1);
    const double two_jobs = files_a_second(files, 2);
    return {{"replay 10,000 files, one job", one_job, "files a second"},
            {"replay 10,000 files, two jobs", two_jobs / one_job, "times as fast"},
            {"peak memory, 10,000 files less 1,000", peak_megabytes() - memory_before, "MB"}};
}

std::vector<Figure> bench_scenarios(const Workload& workload) {
    int cases = 0;
    const double seconds = best_seconds([&] {
        cases = 0;
        for (const std::string& text : workload.scenario_texts) {
            for (const Scenario& scenario : parse_scenarios(text)) {
                keep(play_scenario(scenario).passes(scenario));
                ++cases;
            }
        }
    });
    return {{"read and test scenarios, one job", cases / seconds, "scenarios a second"}};
}

/// What formatting adds to playing the games, beside what writing the text to a file takes.
std::vector<Figure> bench_output(const Workload& workload) {
    const TemporaryFolder folder;
    const double frames = stack_frames(workload.replays);
    std::vector<Replay> replays = workload.replays;
    for (Replay& replay : replays) replay.recorded.reset();
    const auto report_all = [&](const ReportOptions& options, std::vector<std::string>* kept) {
        Output output;
        output.print_in_turn = [&] {
            if (kept != nullptr) kept->push_back(output.text);
            output.text.clear();
        };
        for (const Replay& replay : replays) report_replay(replay, "", options, output);
        output.print_in_turn();
    };
    std::vector<Figure> figures;
    const auto add_time = [&](const std::string& name, const std::function<void()>& work) {
        figures.push_back({name, best_seconds(work) / frames * nano, "ns a stack-frame"});
    };
    add_time("play, without output", [&] { report_all({}, nullptr); });
    for (const bool trace : {true, false}) {
        const ReportOptions options{.events = !trace, .trace = trace, .board_frames = {}};
        const std::string name = trace ? "--trace" : "--events";
        add_time(name + ", playing and formatting", [&] { report_all(options, nullptr); });
        std::vector<std::string> pieces;
        report_all(options, &pieces);
        add_time(name + ", writing to a file", [&] {
            std::ofstream file(folder.path() + "/output");
            for (const std::string& piece : pieces) file << piece;
        });
    }
    return figures;
}

/// Every frame of the two-player games is predicted 60 frames ahead of the other side's inputs.
std::vector<Figure> bench_rollback(const Workload& workload) {
    constexpr Frame depth = 60;
    int rollbacks = 0;
    const double seconds = best_seconds([&] {
        rollbacks = 0;
        for (const Replay& replay : workload.replays) {
            if (replay.setup.players.size() < 2) continue;
            Rollback rollback(replay.setup, 0);
            for (Frame frame = 0; frame < replay.frames() && !rollback.has_ended(); ++frame) {
                rollback.add_local_input(replay.inputs[0][frame]);
                if (frame < depth) continue;
                rollback.add_remote_inputs(frame - depth,
                                           std::span(replay.inputs[1]).subspan(frame - depth, 1));
                rollback.confirm_frame();
                rollback.predict();
                keep(rollback.take_news());
                ++rollbacks;
            }
        }
    });
    if (rollbacks == 0) return {{"60-frame rollback", std::nullopt, "microseconds"}};
    return {{"60-frame rollback", seconds / rollbacks * million, "microseconds"}};
}

std::string scenarios_from(std::uint64_t seed) {
    std::string text;
    for (int i = 0; i < 20; ++i) {
        const auto rules = i % 2 == 0 ? RuleSet::Cascade : RuleSet::Arcade;
        const Game game(GameSetup::of(Mode::Endless, seed + i));
        Scenario scenario{.name = fmt::format("seed-{}", seed + i),
                          .rules = rules,
                          .board = board_text(game.stack().grid())};
        Stack stack(parse_board(scenario.board, rules), {});
        for (RandomPlayer player(seed + i); scenario.swaps.size() < 8;) {
            const Input input = player.next(stack);
            if (input.holds(key::swap))
                scenario.swaps.push_back({stack.frame(), stack.cursor().position()});
            stack.step(input);
        }
        text += scenario_text(scenario);
    }
    return text;
}

}  // namespace

void Workload::fill_in() {
    constexpr int games = 40;
    if (replays.empty()) {
        for (int seed = 1; seed <= games; ++seed) {
            const Mode mode =
                std::array{Mode::Endless, Mode::Versus, Mode::VersusSelf, Mode::Versus}[seed % 4];
            const GameSetup setup = GameSetup::of(mode, seed, Level::modern(1 + seed % 10));
            replay_texts.push_back(replay_text(random_replay(setup, 2 * 60 * frames_per_second)));
            replays.push_back(parse_replay(replay_texts.back()));
        }
    }
    if (scenario_texts.empty()) {
        for (int file = 0; file < 20; ++file) scenario_texts.push_back(scenarios_from(100 * file));
    }
}

std::vector<Benchmark> all_benchmarks() {
    return {{"step", bench_stepping},    {"state", bench_state},         {"signals", bench_signals},
            {"batch", bench_batch},      {"scenarios", bench_scenarios}, {"output", bench_output},
            {"rollback", bench_rollback}};
}

}  // namespace panelfall
