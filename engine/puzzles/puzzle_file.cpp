#include "engine/puzzles/puzzle_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/formats/files.hpp"
#include "engine/formats/input_text.hpp"
#include "engine/formats/json.hpp"

namespace panelfall {
namespace {

constexpr int newest_puzzle_version = 3;
constexpr Frame longest_stop = 60 * 60 * frames_per_second;
/// All the recorded solutions of a file together.
constexpr std::size_t max_solution_frames = 16 * std::size_t{max_frames};

std::string without_spaces(std::string_view text) {
    std::string kept(text);
    std::erase_if(kept, [](unsigned char character) { return std::isspace(character) != 0; });
    return kept;
}

GivenRows parse_given_rows(std::string_view text) {
    std::string digits = without_spaces(text);
    if (digits.find_first_not_of("123456789") != std::string::npos ||
        digits.size() % board_columns != 0) {
        throw FileError("expected six digits from 1 to 9 for each row");
    }
    // Colourless rows follow anyway.
    digits.resize(digits.find_last_not_of('9') + 1);
    GivenRows rows;
    for (std::size_t at = 0; at < digits.size(); ++at) {
        if (at % board_columns == 0) {
            if (rows.full()) throw FileError(fmt::format("more than {} rows", GivenRows::capacity));
            rows.push_back(colourless_row);
        }
        rows.back()[at % board_columns] = static_cast<Colour>(digits[at] - '0');
    }
    return rows;
}

std::string given_rows_text(const GivenRows& rows) {
    std::string text;
    for (const ColourRow& row : rows) {
        for (const Colour colour : row) text += static_cast<char>('0' + colour);
    }
    return text;
}

Puzzle read_version_1(const Json& json) {
    const std::vector<Json> parts = json.items();
    if (parts.size() < 2) json.fail("expected a board and a number of moves");
    return {.board = parts[0].text(),
            .moves = parts[1].integer(0, max_puzzle_moves),
            .old_rules = true};
}

Puzzle read_version_2(const Json& json) {
    return {.type = json.has("Puzzle Type") ? json["Puzzle Type"].parsed(parse_puzzle_type)
                                            : PuzzleType::Moves,
            .board = json["Stack"].text(),
            .moves = json.integer_or("Moves", 0, 0, max_puzzle_moves),
            .start = json.boolean_or("Do Countdown", false) ? StartTiming::Countdown
                                                            : StartTiming::Immediately,
            .old_rules = true,
            .stop = json.integer_or("Stop", 0, 0, longest_stop),
            .shake = json.integer_or("Shake", 0, 0, longest_stop)};
}

Puzzle read_version_3(const Json& json) {
    Puzzle puzzle = read_version_2(json);
    puzzle.old_rules = false;
    if (const auto cursor = json.find("CursorStartLeft")) {
        puzzle.cursor = {Row{(*cursor)["Row"].integer(1, visible_rows)},
                         Column{(*cursor)["Column"].integer(1, board_columns - 1)}};
    }
    if (const auto timing = json.find("StartTiming")) {
        puzzle.start = timing->parsed(parse_start_timing);
    } else if (puzzle.start != StartTiming::Countdown) {
        puzzle.start = usual_start(puzzle.type, puzzle.cursor.has_value());
    }
    if (const auto rows = json.find("PanelBuffer")) {
        puzzle.rising_rows = rows->parsed(parse_given_rows);
    }
    if (const auto rows = json.find("GarbagePanelBuffer")) {
        puzzle.garbage_rows = rows->parsed(parse_given_rows);
    }
    puzzle.help = json.text_or("Help Description", "");
    if (const auto keys = json.find("Solution")) {
        puzzle.solution =
            keys->parsed([](std::string_view text) { return decode_inputs(without_spaces(text)); });
    }
    return puzzle;
}

class PuzzleFileReader {
public:
    std::vector<PuzzleSet> read(const Json& json) {
        if (!is_puzzle_file(json)) json.fail("this is not a puzzle file");
        if (!json.has("Version") && !json.has("Puzzle Sets")) {
            for (const auto& [name, list] : json.members()) add_set({name}, list);
        } else {
            const Json version = json["Version"];
            const int number = version.integer(2, std::numeric_limits<int>::max());
            if (number > newest_puzzle_version) {
                version.fail(fmt::format("version {} is newer than this program reads", number));
            }
            read_puzzle_ = number == 2 ? read_version_2 : read_version_3;
            add_sets(json["Puzzle Sets"], {});
        }
        if (sets_.empty()) json.fail("the file holds no puzzles");
        return std::move(sets_);
    }

private:
    void add_sets(const Json& list, const std::vector<std::string>& parents) {
        for (const Json& json : list.items()) {
            const std::string name = json.text_or("Set Name", "");
            const auto inner_sets = json.find("Puzzle Sets");
            if (json.has("Puzzles") || !inner_sets) {
                add_set({name, {}, json.text_or("Description", ""), parents}, json["Puzzles"]);
            }
            if (!inner_sets) continue;
            std::vector<std::string> path = parents;
            path.push_back(name);
            add_sets(*inner_sets, path);
        }
    }

    void add_set(PuzzleSet set, const Json& list) {
        for (const Json& json : list.items()) {
            set.entries.push_back(read_entry(json, set));
            if (++puzzles_ > max_puzzles_per_file) {
                throw FileError(fmt::format("more than {} puzzles", max_puzzles_per_file));
            }
            if (solution_frames_ > max_solution_frames) {
                throw FileError(fmt::format("the solutions are longer than {} frames together",
                                            max_solution_frames));
            }
        }
        if (!set.entries.empty()) sets_.push_back(std::move(set));
    }

    PuzzleEntry read_entry(const Json& json, const PuzzleSet& set) {
        try {
            Puzzle puzzle = read_puzzle_(json);
            check_puzzle(puzzle);
            solution_frames_ += puzzle.solution.size();
            return {std::move(puzzle)};
        } catch (const FileError& error) {
            // The set's name and the puzzle's number say the place better than a path of indices.
            std::string_view cause = error.what();
            if (cause.starts_with(json.place())) {
                cause.remove_prefix(cause.find_first_not_of(".: ", json.place().size()));
            }
            return {std::nullopt, fmt::format("set {}, puzzle {}: {}", in_quotes(set.name),
                                              set.entries.size() + 1, cause)};
        }
    }

    Puzzle (*read_puzzle_)(const Json&) = read_version_1;
    std::vector<PuzzleSet> sets_;
    int puzzles_ = 0;
    std::size_t solution_frames_ = 0;
};

nlohmann::ordered_json puzzle_json(const PuzzleEntry& entry) {
    if (!entry.puzzle) throw FileError(entry.error);
    const Puzzle& puzzle = *entry.puzzle;
    if (puzzle.old_rules) throw FileError("a puzzle from before version 3 cannot be rewritten");
    std::string cells = without_spaces(puzzle.board);
    std::replace(cells.begin(), cells.end(), '.', '0');

    nlohmann::ordered_json json{{"Puzzle Type", name_of(puzzle.type)},
                                {"StartTiming", name_of(puzzle.start)},
                                {"Moves", puzzle.moves},
                                {"Stack", cells}};
    if (puzzle.stop > 0) json["Stop"] = puzzle.stop;
    if (puzzle.shake > 0) json["Shake"] = puzzle.shake;
    if (puzzle.cursor) {
        json["CursorStartLeft"] = {{"Row", puzzle.cursor->row}, {"Column", puzzle.cursor->column}};
    }
    if (!puzzle.rising_rows.empty()) json["PanelBuffer"] = given_rows_text(puzzle.rising_rows);
    if (!puzzle.garbage_rows.empty()) {
        json["GarbagePanelBuffer"] = given_rows_text(puzzle.garbage_rows);
    }
    if (!puzzle.help.empty()) json["Help Description"] = puzzle.help;
    if (!puzzle.solution.empty()) json["Solution"] = encode_inputs(puzzle.solution);
    return json;
}

}  // namespace

bool is_puzzle_file(const Json& json) {
    if (!json.is_object()) return false;
    if (json.has("Puzzle Sets")) return true;
    const nlohmann::json& sets = json.raw();
    return !sets.empty() && std::all_of(sets.begin(), sets.end(), [](const nlohmann::json& set) {
        return set.is_array() && (set.empty() || !set.front().is_object());
    });
}

std::vector<PuzzleSet> parse_puzzles(std::string_view text) {
    return PuzzleFileReader().read(Json::parse(text));
}

std::vector<PuzzleSet> load_puzzles(const std::filesystem::path& file) {
    return parse_file(file, parse_puzzles);
}

std::string puzzles_text(std::span<const PuzzleSet> sets) {
    auto list = nlohmann::ordered_json::array();
    for (const PuzzleSet& set : sets) {
        nlohmann::ordered_json json{{"Set Name", set.name}};
        if (!set.description.empty()) json["Description"] = set.description;
        json["Puzzles"] = nlohmann::ordered_json::array();
        for (const PuzzleEntry& entry : set.entries) json["Puzzles"].push_back(puzzle_json(entry));
        list.push_back(std::move(json));
    }
    return json_text({{"Version", newest_puzzle_version}, {"Puzzle Sets", std::move(list)}}, 2) +
           "\n";
}

}  // namespace panelfall
