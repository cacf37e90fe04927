#include <set>

#include <fmt/format.h>

#include "engine/cli/command.hpp"
#include "engine/cli/terminal.hpp"
#include "engine/formats/files.hpp"
#include "engine/puzzles/puzzle_file.hpp"
#include "engine/search/solver/generator.hpp"

namespace panelfall {
namespace {

struct GenerateOptions {
    std::string type = "moves";
    Recipe recipe;
    std::uint64_t seed = 1;
    int count = 10;
    std::string name = "Generated";
    std::string file;
    int jobs = 1;
};

/// Different puzzles from the seeds that follow on from the given one, easiest first.
std::vector<GeneratedPuzzle> generate_set(const GenerateOptions& options, const Recipe& recipe) {
    constexpr std::size_t most_seeds_per_puzzle = 8;
    const auto wanted = static_cast<std::size_t>(options.count);
    std::vector<GeneratedPuzzle> puzzles;
    std::set<std::string> boards;
    for (std::uint64_t seeds = 0; puzzles.size() < wanted;) {
        if (seeds >= wanted * most_seeds_per_puzzle) {
            throw FileError(fmt::format("found only {} different puzzles", puzzles.size()));
        }
        std::vector<std::optional<GeneratedPuzzle>> made(wanted - puzzles.size());
        std::atomic<bool> gave_up = false;
        run_batch(made.size(), options.jobs, [&](std::size_t i, Output& /*output*/) {
            if (!gave_up) made[i] = generate_puzzle(recipe, options.seed + seeds + i);
            if (!made[i]) gave_up = true;
        });
        seeds += made.size();
        for (std::optional<GeneratedPuzzle>& one : made) {
            if (!one) throw FileError("found no such puzzle: try other --blocks, or ask for less");
            if (boards.insert(one->puzzle.board).second) puzzles.push_back(std::move(*one));
        }
    }
    std::stable_sort(puzzles.begin(), puzzles.end(),
                     [](const auto& a, const auto& b) { return a.positions < b.positions; });
    return puzzles;
}

ExitCode generate_file(const GenerateOptions& options) {
    Recipe recipe = options.recipe;
    recipe.type = at_place("--type", [&] { return parse_puzzle_type(options.type); });
    if (std::filesystem::exists(options.file)) {
        throw FileError(options.file, "this file exists already");
    }
    std::vector<PuzzleSet> sets{{options.name}};
    for (GeneratedPuzzle& made : generate_set(options, recipe)) {
        sets[0].entries.push_back({std::move(made.puzzle)});
    }
    const std::string text = puzzles_text(sets);
    options.file.empty() ? print(text) : write_file_atomically(options.file, text);
    return ExitCode::AllWell;
}

}  // namespace

Action generate_command(CLI::App& command) {
    auto options = std::make_shared<GenerateOptions>();
    const auto add_number = [&](const char* name, int& value, int least, int most,
                                const char* help) {
        command.add_option(name, value, help)
            ->check(CLI::Range(least, most))
            ->capture_default_str();
    };
    Recipe& recipe = options->recipe;
    command.description("Make a set of puzzles, each with a proven fewest number of swaps");
    command.add_option("--type", options->type, "moves, chain or clear")->capture_default_str();
    add_number("--length", recipe.swaps, 1, max_recipe_swaps, "The fewest swaps that win at rest");
    add_seed_option(command, options->seed, "The first puzzle's seed (default: 1)");
    add_number("--count", options->count, 1, max_puzzles_per_file, "Puzzles to make");
    add_number("--blocks", recipe.blocks, 3, max_recipe_blocks, "Coloured blocks, roughly");
    add_number("--stones", recipe.stones, 0, max_recipe_stones, "Colourless blocks");
    add_number("--chain", recipe.chain, 0, max_recipe_chain, "The least chain in the solution");
    command.add_option("--name", options->name, "The set's name")->capture_default_str();
    command.add_option("-o,--output", options->file, "A new file (default: standard output)");
    add_jobs_option(command, options->jobs);
    return [options] { return generate_file(*options); };
}

}  // namespace panelfall
