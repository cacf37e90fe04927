#include "engine/formats/scenario_file.hpp"

#include <map>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/formats/board_text.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/names.hpp"
#include "engine/formats/toml_text.hpp"

namespace panelfall {
namespace {

[[noreturn]] void refuse(const toml::node& node, const std::string& cause) {
    throw FileError(line_of(node.source()), cause);
}

/// A mistyped key would silently switch a check off.
void refuse_other_keys(const toml::table& table, std::initializer_list<std::string_view> keys) {
    for (const auto& [key, value] : table) {
        if (std::find(keys.begin(), keys.end(), key.str()) != keys.end()) continue;
        refuse(value, fmt::format("unknown key {}; expected {}", in_quotes(key.str()),
                                  fmt::join(keys, ", ")));
    }
}

const toml::node& required(const toml::table& table, std::string_view key) {
    const toml::node* node = table.get(key);
    if (node == nullptr) refuse(table, fmt::format("\"{}\" is missing", key));
    return *node;
}

int read_integer(const toml::node& node, std::string_view key, int least, int most) {
    const std::optional<std::int64_t> number = node.value_exact<std::int64_t>();
    if (!number || *number < least || *number > most) {
        refuse(node, fmt::format("{}: expected a whole number from {} to {}", key, least, most));
    }
    return static_cast<int>(*number);
}

template <typename Parse>
auto read_text(const toml::node& node, std::string_view key, Parse parse) {
    try {
        if (!node.is_string()) throw FileError("expected text");
        return parse(node.as_string()->get());
    } catch (const FileError& error) {
        refuse(node, fmt::format("{}: {}", key, error.what()));
    }
}

const toml::array& read_list(const toml::node& node, std::string_view key) {
    if (!node.is_array()) refuse(node, fmt::format("{}: expected a list", key));
    return *node.as_array();
}

std::vector<ScenarioSwap> read_swaps(const toml::array& list) {
    std::vector<ScenarioSwap> swaps;
    std::set<Frame> frames;
    for (const toml::node& node : list) {
        if (!node.is_table()) refuse(node, "expected a swap such as { row = 1, column = 2 }");
        const toml::table& table = *node.as_table();
        refuse_other_keys(table, {"frame", "row", "column"});
        ScenarioSwap& swap = swaps.emplace_back();
        swap.at = {Row{read_integer(required(table, "row"), "row", 1, visible_rows)},
                   Column{read_integer(required(table, "column"), "column", 1, board_columns - 1)}};
        if (const toml::node* frame = table.get("frame")) {
            swap.frame = read_integer(*frame, "frame", 0, max_frames - 1);
            if (!frames.insert(*swap.frame).second) refuse(node, "two swaps are on the same frame");
        }
    }
    return swaps;
}

Scenario read_scenario(const toml::table& table) {
    refuse_other_keys(table, {"name", "rules", "level", "board", "swaps", "events", "final"});
    Scenario scenario;
    scenario.line = static_cast<int>(table.source().begin.line);
    if (const toml::node* name = table.get("name")) {
        scenario.name = read_text(*name, "name", [](const std::string& text) { return text; });
    }
    if (const toml::node* rules = table.get("rules")) {
        scenario.rules = read_text(*rules, "rules", parse_name<RuleSet>);
    }
    if (const toml::node* level = table.get("level")) {
        const auto named = [](std::string_view text) { return parse_level(text, Mode::Endless); };
        scenario.level = level->is_string()
                             ? read_text(*level, "level", named)
                             : Level::modern(read_integer(*level, "level", 1, max_modern_level));
    }
    scenario.board = read_text(required(table, "board"), "board", [](std::string_view text) {
        const Grid grid = parse_board(text);
        check_scenario_board(grid);
        return board_text(grid);
    });
    if (const toml::node* swaps = table.get("swaps")) {
        scenario.swaps = read_swaps(read_list(*swaps, "swaps"));
    }
    if (const toml::node* events = table.get("events")) {
        scenario.events.emplace();
        for (const toml::node& event : read_list(*events, "events")) {
            scenario.events->push_back(read_text(event, "events", EventLine::parse));
        }
    }
    if (const toml::node* board = table.get("final")) {
        scenario.final_board = read_text(
            *board, "final", [](std::string_view text) { return board_text(parse_board(text)); });
    }
    return scenario;
}

std::vector<const toml::table*> cases_of(const toml::table& file) {
    refuse_other_keys(file, {"case"});
    const toml::node* list = file.get("case");
    if (list == nullptr) throw FileError("the file has no [[case]]");
    if (!list->is_array_of_tables()) refuse(*list, "expected [[case]], with two brackets");
    std::vector<const toml::table*> cases;
    for (const toml::node& node : *list->as_array()) cases.push_back(node.as_table());
    return cases;
}

std::string board_value(const std::string& board) {
    return "\"\"\"\n" + board + "\"\"\"";
}

/// A comment inside an `events` list, and the event on its line, if any.
struct ListComment {
    std::string event;
    std::string text;
};

/// Comments stay with their event if it is still there, and otherwise lead the list.
std::string events_value(const std::vector<EventLine>& events,
                         std::vector<ListComment> comments = {}) {
    std::multimap<std::string, ListComment*> by_event;
    for (ListComment& comment : comments) by_event.emplace(comment.event, &comment);
    std::string lines;
    for (const EventLine& event : events) {
        lines += fmt::format("  \"{}\",", event.text());
        if (const auto own = by_event.lower_bound(event.text());
            own != by_event.end() && own->first == event.text()) {
            lines += ' ' + std::exchange(own->second->text, "");
            by_event.erase(own);
        }
        lines += '\n';
    }
    std::string lead;
    for (const ListComment& comment : comments) {
        if (!comment.text.empty()) lead += "  " + comment.text + '\n';
    }
    return lead.empty() && lines.empty() ? "[]" : "[\n" + lead + lines + "]";
}

std::vector<ListComment> comments_in(std::string_view list) {
    std::vector<ListComment> comments;
    // No event has a "#" in it, so each one starts a comment.
    for (std::size_t at = list.find('#'); at != std::string_view::npos; at = list.find('#', at)) {
        const std::size_t line_start = list.rfind('\n', at) + 1;
        const std::string_view before = list.substr(line_start, at - line_start);
        const std::size_t open = before.find('"') + 1;
        const std::string_view text = list.substr(at, list.find_first_of("\r\n", at) - at);
        comments.push_back(
            {std::string(before.substr(open, before.find('"', open) - open)), std::string(text)});
        at += text.size();
    }
    return comments;
}

/// Rewrites parts of a TOML text, from the first to the last.
class TomlEditor {
public:
    explicit TomlEditor(std::string_view text) : text_(text) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] == '\n') line_starts_.push_back(at + 1);
        }
    }

    [[nodiscard]] std::string_view source_of(const toml::node& node) const {
        const std::size_t start = offset_of(node.source().begin);
        return text_.substr(start, offset_of(node.source().end) - start);
    }
    void replace(const toml::node& node, std::string value) {
        edits_[offset_of(node.source().begin)] = {source_of(node).size(), std::move(value)};
    }
    void add_after(const toml::table& table, std::string lines) {
        std::size_t end = 0;
        for (const auto& [key, value] : table) end = std::max(end, offset_of(value.source().end));
        edits_[std::min(text_.find_first_of("\r\n", end), text_.size())] = {
            0, '\n' + std::move(lines)};
    }

    [[nodiscard]] std::string text() const {
        const bool windows_breaks = text_.find("\r\n") != std::string_view::npos;
        std::string text;
        std::size_t copied = 0;
        for (const auto& [start, edit] : edits_) {
            text += text_.substr(copied, start - copied);
            for (const char character : edit.text) {
                if (character == '\n' && windows_breaks) text += '\r';
                text += character;
            }
            copied = start + edit.replaced;
        }
        return text += text_.substr(copied);
    }

private:
    struct Edit {
        std::size_t replaced;
        std::string text;
    };

    /// Columns count characters, not bytes.
    [[nodiscard]] std::size_t offset_of(toml::source_position position) const {
        std::size_t at = line_starts_[position.line - 1];
        for (unsigned column = 1; column < position.column && at < text_.size(); ++column) {
            for (++at; at < text_.size() && (text_[at] & 0xC0) == 0x80;) ++at;
        }
        return at;
    }

    std::string_view text_;
    std::vector<std::size_t> line_starts_{0};
    std::map<std::size_t, Edit> edits_;
};

std::string expectations_text(const ScenarioOutcome& outcome) {
    return "events = " + events_value(outcome.events) +
           "\nfinal = " + board_value(outcome.final_board);
}

void update_case(const toml::table& table, TomlEditor& editor) {
    const Scenario scenario = read_scenario(table);
    ScenarioOutcome outcome = play_scenario(scenario);
    if (!scenario.events && !scenario.final_board) {
        if (table.is_inline()) refuse(table, "write this case as [[case]] to have it filled in");
        return editor.add_after(table, expectations_text(outcome));
    }
    if (!outcome.has_events_of(scenario)) {
        const bool has_frames = scenario.events->empty() ||
                                std::any_of(scenario.events->begin(), scenario.events->end(),
                                            [](const EventLine& line) { return line.frame; });
        for (EventLine& line : outcome.events) {
            if (!has_frames) line.frame.reset();
        }
        const toml::node& list = required(table, "events");
        editor.replace(list, events_value(outcome.events, comments_in(editor.source_of(list))));
    }
    if (!outcome.has_board_of(scenario)) {
        editor.replace(required(table, "final"), board_value(outcome.final_board));
    }
}

}  // namespace

std::vector<Scenario> parse_scenarios(std::string_view text) {
    const toml::table file = parse_toml(text);
    std::vector<Scenario> scenarios;
    for (const toml::table* table : cases_of(file)) scenarios.push_back(read_scenario(*table));
    return scenarios;
}

std::vector<Scenario> load_scenarios(const std::filesystem::path& file) {
    return parse_file(file, parse_scenarios);
}

std::string scenario_text(const Scenario& scenario) {
    check_scenario_board(parse_board(scenario.board));
    std::string level = name_of(scenario.level);
    if (level == "custom") throw FileError("a scenario cannot have level figures of its own");
    if (scenario.level.speed_up == SpeedUp::Counted) level = '"' + level + '"';

    std::ostringstream name;
    name << toml::toml_formatter(toml::value(scenario.name),
                                 toml::format_flags::allow_unicode_strings);
    std::string swaps;
    for (const ScenarioSwap& swap : scenario.swaps) {
        swaps += fmt::format("  {{ {}row = {}, column = {} }},\n",
                             swap.frame ? fmt::format("frame = {}, ", *swap.frame) : "",
                             int{swap.at.row}, int{swap.at.column});
    }
    return fmt::format(
        "[[case]]\nname = {}\nrules = \"{}\"\nlevel = {}\nboard = {}\nswaps = [\n{}]\n{}\n",
        name.str(), name_of(scenario.rules), level, board_value(scenario.board), swaps,
        expectations_text(play_scenario(scenario)));
}

std::string update_scenarios(std::string_view text) {
    const toml::table file = parse_toml(text);
    TomlEditor editor(text);
    for (const toml::table* table : cases_of(file)) update_case(*table, editor);
    std::string updated = editor.text();
    // The caller overwrites a file with this, so it must still be whole.
    at_place("cannot be updated", [&] { parse_scenarios(updated); });
    return updated;
}

}  // namespace panelfall
