#include "game/screens/puzzles/shelf.hpp"

#include "engine/formats/file_walk.hpp"
#include "engine/formats/files.hpp"
#include "engine/search/solver/generator.hpp"
#include "game/resources/resources.hpp"

namespace panelfall {
namespace {

struct SetWords {
    std::string_view name;
    const char* german_name;
    const char* description;
    const char* german_description;
};

constexpr SetWords set_words[] = {
    {"First swaps", "Erste Züge", "One swap clears the board.", "Ein Zug räumt das Feld."},
    {"Two steps", "Zwei Schritte", "Two swaps, and their order matters.",
     "Zwei Züge, und die Reihenfolge zählt."},
    {"Dominoes", "Domino", "Find the one swap that sets off the chain.",
     "Finde den einen Zug, der die Kette auslöst."},
    {"Stepping stones", "Trittsteine", "Grey blocks never match, and may stay.",
     "Graue Blöcke passen nie und dürfen bleiben."},
    {"Rubble", "Geröll", "Make a match beside every slab.", "Bilde neben jeder Platte eine Reihe."},
    {"Three's company", "Aller guten Dinge", "Three swaps on small boards.",
     "Drei Züge auf kleinen Feldern."},
    {"Fuses", "Zündschnüre", "One swap to prepare, and one to light the chain.",
     "Ein Zug bereitet vor, der zweite zündet die Kette."},
    {"Rock garden", "Steingarten", "Three swaps among the grey blocks.",
     "Drei Züge zwischen grauen Blöcken."},
    {"Landslides", "Erdrutsche", "Large boards that fall in two swaps.",
     "Große Felder, die in zwei Zügen fallen."},
    {"Four corners", "Vier Ecken", "Four swaps.", "Vier Züge."},
    {"Demolition", "Abriss", "Four swaps to reach all the garbage.",
     "Vier Züge, um alle Platten zu erreichen."},
    {"Fireworks", "Feuerwerk", "Build a long chain in three swaps.",
     "Baue in drei Zügen eine lange Kette."},
    {"High five", "Fünf Finger", "Five swaps.", "Fünf Züge."},
    {"Clockwork", "Uhrwerk", "Five swaps, and all in one chain.",
     "Fünf Züge, und alles in einer Kette."},
    {"Summit", "Gipfel", "Six swaps. Take your time.", "Sechs Züge. Lass dir Zeit."},
};

/// A week's worth.
constexpr Recipe daily_recipes[] = {
    {.swaps = 3, .blocks = 15},
    {.type = PuzzleType::Chain, .swaps = 2, .blocks = 18, .chain = 4},
    {.swaps = 3, .blocks = 12, .stones = 6},
    {.type = PuzzleType::Clear, .swaps = 3, .blocks = 20},
    {.swaps = 4, .blocks = 15},
    {.type = PuzzleType::Chain, .swaps = 3, .blocks = 15, .chain = 3},
    {.swaps = 3, .blocks = 24},
};

ShelfSet shelved(PuzzleSet set) {
    ShelfSet shelf_set{set.name, set.description, std::move(set.entries), {}};
    if (set.name.empty()) shelf_set.name = {"Unnamed set", "Ohne Namen"};
    for (const PuzzleEntry& entry : shelf_set.entries) {
        shelf_set.progress_names.push_back(entry.puzzle ? "puzzle-" + puzzle_id(*entry.puzzle)
                                                        : "");
    }
    return shelf_set;
}

/// The generator's note is in English, and says little that the screen does not.
void drop_help(std::vector<PuzzleEntry>& entries) {
    for (PuzzleEntry& entry : entries) {
        if (entry.puzzle) entry.puzzle->help.clear();
    }
}

}  // namespace

PuzzleMark ShelfSet::mark(const Progress& progress, int index) const {
    return static_cast<PuzzleMark>(
        std::min(progress.of(progress_names[index]), static_cast<int>(PuzzleMark::Solved)));
}

int ShelfSet::solved(const Progress& progress) const {
    return static_cast<int>(std::count_if(progress_names.begin(), progress_names.end(),
                                          [&](const auto& key) { return progress.of(key) > 0; }));
}

int ShelfSet::playable_from(int index) const {
    while (index < size() && !entries[index].puzzle) ++index;
    return index;
}

std::vector<SharedSet> built_in_sets() {
    std::vector<SharedSet> sets;
    for (const Resource& file : resources_in("puzzles")) {
        if (!has_extension(file.name, {".json"})) continue;
        for (PuzzleSet& read : parse_puzzles(file.bytes)) {
            drop_help(read.entries);
            ShelfSet set = shelved(read);
            for (const SetWords& words : set_words) {
                if (words.name != read.name) continue;
                set.name = {read.name, words.german_name};
                set.description = {words.description, words.german_description};
            }
            sets.push_back(std::make_shared<ShelfSet>(std::move(set)));
        }
    }
    return sets;
}

std::vector<SharedSet> sets_in_file(const std::filesystem::path& file) {
    std::vector<SharedSet> sets;
    for (PuzzleSet& set : load_puzzles(file)) {
        if (set.description.empty()) {
            set.description = file.filename().string();
            for (const std::string& parent : set.parents) set.description += " / " + parent;
        }
        sets.push_back(std::make_shared<ShelfSet>(shelved(std::move(set))));
    }
    return sets;
}

std::filesystem::path user_puzzle_folder(const Context& context) {
    return context.data_folder() / "puzzles";
}

std::vector<SharedSet> user_sets(Context& context) {
    std::vector<SharedSet> sets;
    for (const auto& file : files_in(user_puzzle_folder(context), {".json", ".txt"})) {
        try {
            for (SharedSet& set : sets_in_file(file)) sets.push_back(std::move(set));
        } catch (const FileError& error) {
            context.report_problem(error.what());
        }
    }
    return sets;
}

std::string daily_progress_name(int date) {
    return fmt::format("daily-puzzle-{}", date);
}

SharedSet daily_set(int date) {
    using namespace std::chrono;
    const weekday day_of_week(year(date / 10000) / (date / 100 % 100) / (date % 100));
    const Recipe& recipe = daily_recipes[day_of_week.iso_encoding() - 1];
    ShelfSet set{{"Daily puzzle", "Rätsel des Tages"}, {}, {}, {daily_progress_name(date)}};
    for (auto seed = static_cast<std::uint64_t>(date) << 16; set.entries.empty(); ++seed) {
        if (auto made = generate_puzzle(recipe, seed)) set.entries.push_back({made->puzzle});
    }
    drop_help(set.entries);
    return std::make_shared<ShelfSet>(std::move(set));
}

}  // namespace panelfall
