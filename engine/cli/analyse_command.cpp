#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/cli/board_picture.hpp"
#include "engine/cli/command.hpp"
#include "engine/formats/names.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/search/cpu/coach.hpp"

namespace panelfall {
namespace {

struct AnalyseOptions {
    std::vector<std::string> files;
    std::string record;
    bool json = false;
    bool boards = false;
    int jobs = 1;
};

std::string miss_sentence(const MissedLink& miss) {
    const std::string advice =
        miss.swap.is_somewhere()
            ? fmt::format("a swap at row {}, column {}", miss.swap.row, miss.swap.column)
            : "leaving the board alone";
    return fmt::format("  {} (frame {}) p{}: {} from frame {} makes x{} on frame {}\n",
                       clock_text(miss.ended_at), miss.ended_at, miss.player + 1, advice, miss.from,
                       miss.chain, miss.links_at);
}

nlohmann::ordered_json miss_json(const MissedLink& miss) {
    nlohmann::ordered_json json{{"player", miss.player + 1}, {"frame", miss.ended_at},
                                {"chain", miss.chain},       {"from", miss.from},
                                {"links_at", miss.links_at}, {"swap", nullptr}};
    if (miss.swap.is_somewhere()) {
        json["swap"] = {{"row", miss.swap.row}, {"column", miss.swap.column}};
    }
    return json;
}

/// The board where the better line begins, after its swap, and at its link.
std::string line_pictures(const Replay& line, const MissedLink& miss) {
    const Frame swapped = miss.from + static_cast<Frame>(miss.inputs.size()) + 1;
    Game game(line.setup);
    std::vector<Picture> pictures;
    const auto add = [&](Frame frame, std::string_view title) {
        line.play(game, frame);
        pictures.push_back(board_picture(title, game.stack(miss.player).grid(), visible_rows));
    };
    add(miss.from, "before");
    if (miss.swap.is_somewhere()) add(swapped, "swapped");
    add(miss.links_at + 1, fmt::format("x{}", miss.chain));
    return side_by_side(pictures);
}

void analyse_file(const AnalyseOptions& options, const std::string& file, Output& output) {
    const Replay replay = load_replay(file);
    const std::vector<MissedLink> misses = missed_links(replay);
    nlohmann::ordered_json json{{"file", file}, {"missed_links", nlohmann::json::array()}};
    if (!options.json) {
        output.text += fmt::format("{}: {} missed link{}\n", printable(file), misses.size(),
                                   misses.size() == 1 ? "" : "s");
    }
    for (const MissedLink& miss : misses) {
        if (options.json) {
            json["missed_links"].push_back(miss_json(miss));
        } else {
            output.text += miss_sentence(miss);
        }
        if (!options.boards && options.record.empty()) continue;
        const Replay line = better_line(replay, miss);
        if (options.boards) output.text += line_pictures(line, miss);
        if (options.record.empty()) continue;
        const std::string name =
            fmt::format("{}-p{}-{}-x{}.json", std::filesystem::path(file).stem().string(),
                        miss.player + 1, miss.ended_at, miss.chain);
        save_replay(std::filesystem::path(options.record) / name, line);
    }
    if (options.json) output.text += json_text(json) + '\n';
}

ExitCode analyse_files(const AnalyseOptions& options) {
    const auto job = [&](const std::string& file, Output& output) {
        try {
            analyse_file(options, file, output);
        } catch (const FileError& error) {
            if (options.json) {
                output.text += json_text({{"file", file}, {"error", error.what()}}) + '\n';
            }
            throw;
        }
    };
    return run_on_files(options.files, {".json", ".txt"}, options.jobs, job);
}

}  // namespace

Action analyse_command(CLI::App& command) {
    auto options = std::make_shared<AnalyseOptions>();
    command.description("Find the Combos in replays that a swap within reach would have extended");
    command.add_option("files", options->files, "Replays, or folders of them")->required();
    auto* as_json = command.add_flag("--json", options->json, "Print one JSON object a game");
    command.add_flag("--boards", options->boards, "Show each better line as boards")
        ->excludes(as_json);
    command
        .add_option("--record", options->record, "Save each better line as a replay in this folder")
        ->type_name("FOLDER");
    add_jobs_option(command, options->jobs);
    return [options] { return analyse_files(*options); };
}

}  // namespace panelfall
