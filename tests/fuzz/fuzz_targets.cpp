// One libFuzzer target for each reader. The environment variable READER picks it.
// A reader may refuse its input with a FileError. What it accepts must play and be written back.

#include <cstdlib>
#include <map>

#include <fmt/format.h>

#include "engine/formats/attack_file.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/formats/scenario_file.hpp"
#include "engine/net/online_match.hpp"
#include "engine/puzzles/puzzle_file.hpp"
#include "engine/puzzles/puzzle_game.hpp"
#include "engine/rules/invariants.hpp"
#include "game/store/progress.hpp"
#include "game/store/settings.hpp"
#include "tests/support/scratch_folder.hpp"

namespace panelfall {
namespace {

constexpr Frame frames_to_play = 1500;

void require(bool condition, std::string_view what) {
    if (condition) return;
    fmt::print(stderr, "broken: {}\n", what);
    std::abort();
}

void play_and_save(Replay replay) {
    replay.truncate(frames_to_play);
    const Game game = replay.play();
    require(broken_invariant(game.stack()).empty(), broken_invariant(game.stack()));
    try {
        require(verify(parse_replay(replay_text(replay))).game == game,
                "a saved replay plays the same");
    } catch (const FileError& error) {
        require(false, error.what());
    }
}

void fuzz_replay(std::string_view text) {
    play_and_save(parse_replay(text));
}

void fuzz_attacks(std::string_view text) {
    Replay replay{GameSetup::of(Mode::Training, 1)};
    replay.setup.attacks = parse_attacks(text);
    replay.inputs[0].resize(frames_to_play);
    play_and_save(replay);
}

void fuzz_scenario(std::string_view text) {
    bool is_short = true;
    for (const Scenario& scenario : parse_scenarios(text)) {
        is_short = is_short && play_scenario(scenario, frames_to_play).frames < frames_to_play;
    }
    if (!is_short) return;
    for (const Scenario& scenario : parse_scenarios(update_scenarios(text))) {
        require(play_scenario(scenario).passes(scenario), "an updated scenario passes");
    }
}

void fuzz_puzzles(std::string_view text) {
    const std::vector<PuzzleSet> sets = parse_puzzles(text);
    for (const PuzzleSet& set : sets) {
        for (const PuzzleEntry& entry : set.entries) {
            if (!entry.puzzle) continue;
            const std::span<const Input> keys = entry.puzzle->solution;
            PuzzleGame(*entry.puzzle)
                .play(keys.first(std::min<std::size_t>(keys.size(), frames_to_play)));
        }
    }
    parse_puzzles(puzzles_text(sets));
}

/// Hands over one packet a tick, each after a byte that gives its length.
class ScriptedLink : public Link {
public:
    explicit ScriptedLink(std::string_view& script) : script_(script) {}
    void send(const Bytes& packet) override {
        require(decode_packet(packet).has_value(), "our packets are valid");
    }
    std::vector<Bytes> receive() override {
        if (script_.empty()) return {};
        const std::string_view packet = script_.substr(1, static_cast<std::uint8_t>(script_[0]));
        script_.remove_prefix(1 + packet.size());
        return {Bytes(packet.begin(), packet.end())};
    }
    [[nodiscard]] std::optional<NetFailure> failure() const override { return std::nullopt; }

private:
    std::string_view& script_;
};

void fuzz_packets(std::string_view text) {
    decode_packet(Bytes(text.begin(), text.end()));
    for (const Side side : {Side::Host, Side::Guest}) {
        std::string_view script = text;
        OnlineMatch match(std::make_unique<ScriptedLink>(script), side, {});
        for (int tick = 0; !script.empty() && !match.failure(); ++tick) {
            match.set_ready();
            match.tick(OnlineMatch::Milliseconds(100 * tick),
                       [](const Game& /*game*/) { return Input{}; });
        }
    }
}

void fuzz_theme(std::string_view text) {
    ScratchFolder folder;
    folder.write("mine.toml", text);
    require(!load_theme("mine", folder.path()).theme.skies.empty(), "a theme has a sky");
}

void fuzz_settings(std::string_view text) {
    ScratchFolder folder;
    folder.write("settings.json", text);
    folder.write("progress.json", text);
    Store store(folder.path(), [](const Text& /*problem*/) {});
    save_settings(store, load_settings(store, {}), {});
    Progress(store).raise("stage");
}

auto chosen_reader() {
    const std::map<std::string, void (*)(std::string_view)> readers{
        {"replay", fuzz_replay},    {"attacks", fuzz_attacks}, {"scenario", fuzz_scenario},
        {"puzzles", fuzz_puzzles},  {"packets", fuzz_packets}, {"theme", fuzz_theme},
        {"settings", fuzz_settings}};
    const char* const name = std::getenv("READER");
    require(name != nullptr && readers.contains(name),
            "set READER to replay, attacks, scenario, puzzles, packets, theme or settings");
    return readers.at(name);
}

}  // namespace
}  // namespace panelfall

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto reader = panelfall::chosen_reader();
    try {
        reader({reinterpret_cast<const char*>(data), size});
    } catch (const panelfall::FileError&) {
        // A clear refusal is a right answer.
    }
    return 0;
}
