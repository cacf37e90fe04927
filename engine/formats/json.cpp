#include "engine/formats/json.hpp"

#include <cmath>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace panelfall {
namespace {

std::string line_and_column(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    return fmt::format("line {}, column {}", std::count(before.begin(), before.end(), '\n') + 1,
                       before.size() - (before.rfind('\n') + 1) + 1);
}

/// Strict JSON of the same length as what people write, so that offsets still hold.
struct StrictJson {
    std::string text;
    std::size_t members = 0;

    explicit StrictJson(std::string_view source) : text(source) {
        int depth = 0;
        int values = 0;
        char* last_comma = nullptr;
        // The string's own terminator ends every scan.
        for (char* at = text.data(); *at != '\0'; ++at) {
            switch (*at) {
                case ' ':
                case '\t':
                case '\r':
                case '\n': continue;
                case ',':
                    count_value(values);
                    last_comma = at;
                    continue;
                case '/': at = blank_comment(at); continue;
                case '"': at = blank_breaks_in_string(at); break;
                case ':': ++members; break;
                case '[':
                case '{':
                    count_value(values);
                    if (++depth <= max_json_depth) break;
                    throw FileError(line_and_column(source, at - text.data()),
                                    fmt::format("nested deeper than {} levels", max_json_depth));
                case ']':
                case '}':
                    --depth;
                    if (last_comma != nullptr) *last_comma = ' ';
                    break;
                default: break;
            }
            last_comma = nullptr;
        }
    }

    static void count_value(int& values) {
        if (++values <= max_json_values) return;
        throw FileError(fmt::format("holds more than the limit of {} values", max_json_values));
    }

    // Both return the last character that they dealt with.
    static char* blank_breaks_in_string(char* at) {
        for (++at;; ++at) {
            at += std::strcspn(at, "\"\\\t\r\n");
            if (*at == '"') return at;
            if (*at == '\0') return at - 1;
            if (*at != '\\') {
                *at = ' ';
            } else if (at[1] != '\0') {
                ++at;
            }
        }
    }

    static char* blank_comment(char* at) {
        std::size_t length = 0;
        if (at[1] == '/') length = std::strcspn(at, "\n");
        if (at[1] == '*') {
            const char* end = std::strstr(at + 2, "*/");
            if (end == nullptr) return at + std::strlen(at) - 1;
            length = end + 2 - at;
        }
        std::fill_n(at, length, ' ');
        return length == 0 ? at : at + length - 1;
    }
};

std::size_t count_members(const nlohmann::json& value) {
    std::size_t count = value.is_object() ? value.size() : 0;
    if (value.is_structured()) {
        for (const nlohmann::json& inner : value) count += count_members(inner);
    }
    return count;
}

void refuse_repeated_key(const std::string& text) {
    using Step = nlohmann::json::parse_event_t;
    std::vector<std::set<std::string>> open_objects;
    std::ignore = nlohmann::json::parse(text, [&](int /*depth*/, Step step, nlohmann::json& key) {
        if (step == Step::object_start) open_objects.emplace_back();
        if (step == Step::object_end) open_objects.pop_back();
        if (step == Step::key && !open_objects.back().insert(key).second) {
            throw FileError(fmt::format("the key {} stands twice in one object",
                                        in_quotes(key.get<std::string>())));
        }
        return true;
    });
}

/// Whether they differ in no more than case, spaces and underscores.
bool is_same_key(std::string_view typed, std::string_view key) {
    const auto next_letter = [](std::string_view& rest) {
        rest.remove_prefix(std::min(rest.find_first_not_of(" _"), rest.size()));
        if (rest.empty()) return EOF;
        const auto letter = static_cast<unsigned char>(rest.front());
        rest.remove_prefix(1);
        return std::tolower(letter);
    };
    for (int letter = 0; letter != EOF;) {
        letter = next_letter(typed);
        if (letter != next_letter(key)) return false;
    }
    return true;
}

/// The library's message without its error number, position and echo of the input.
std::string cause_of(const nlohmann::json::exception& error) {
    std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    return printable(message.substr(0, std::min<std::size_t>(message.find("; last read"), 200)));
}

}  // namespace

Json Json::parse(std::string_view text) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw FileError("the file is empty");
    }
    const StrictJson strict(text);
    try {
        auto root = std::make_shared<const nlohmann::json>(nlohmann::json::parse(strict.text));
        if (count_members(*root) != strict.members) refuse_repeated_key(strict.text);
        return {std::move(root), ""};
    } catch (const nlohmann::json::parse_error& error) {
        throw FileError(line_and_column(text, error.byte - 1),
                        error.byte > text.size() ? "the JSON ends too soon: the file is cut off"
                                                 : "not valid JSON: " + cause_of(error));
    } catch (const nlohmann::json::exception& error) {
        throw FileError("not valid JSON: " + cause_of(error));
    }
}

Json Json::member(std::string_view key, const nlohmann::json& value) const {
    return {{value_, &value}, place_.empty() ? std::string(key) : (place_ + '.').append(key)};
}

void Json::expected(std::string_view what) const {
    std::string found = value_->is_array() ? "a list" : "an object";
    if (value_->is_primitive()) found = is_text() ? in_quotes(text()) : value_->dump();
    fail(fmt::format("expected {}, found {}", what, found));
}

Json Json::operator[](std::string_view key) const {
    std::optional<Json> found = find(key);
    if (!found) fail(fmt::format("\"{}\" is missing", key));
    return std::move(*found);
}

std::optional<Json> Json::find(std::string_view key) const {
    if (!is_object()) expected("an object");
    auto found = value_->find(std::string(key));
    if (found == value_->end()) {
        found = value_->begin();
        while (found != value_->end() && !is_same_key(found.key(), key)) ++found;
    }
    if (found == value_->end() || found->is_null()) return std::nullopt;
    return member(key, *found);
}

std::vector<Json> Json::items() const {
    if (!is_array()) expected("a list");
    std::vector<Json> items;
    items.reserve(value_->size());
    for (const nlohmann::json& item : *value_) {
        items.push_back({{value_, &item}, fmt::format("{}[{}]", place_, items.size())});
    }
    return items;
}

std::vector<std::pair<std::string, Json>> Json::members() const {
    if (!is_object()) expected("an object");
    std::vector<std::pair<std::string, Json>> members;
    for (const auto& item : value_->items()) {
        members.emplace_back(item.key(), member(item.key(), item.value()));
    }
    return members;
}

int Json::integer(int least, int most) const {
    const double number = is_number() ? value_->get<double>() : NAN;
    if (number >= least && number <= most && number == std::floor(number)) {
        return static_cast<int>(number);
    }
    expected(fmt::format("a whole number from {} to {}", least, most));
}

std::uint64_t Json::unsigned_integer() const {
    if (value_->is_number_unsigned()) return value_->get<std::uint64_t>();
    // Some programs write every number as a float, which is exact up to 2^53.
    const double number = is_number() ? value_->get<double>() : NAN;
    if (number >= 0 && number < 0x1p53 && number == std::floor(number)) {
        return static_cast<std::uint64_t>(number);
    }
    expected("a whole number that is not negative");
}

bool Json::boolean() const {
    if (!value_->is_boolean()) expected("true or false");
    return value_->get<bool>();
}

const std::string& Json::text() const {
    if (!is_text()) expected("text");
    return value_->get_ref<const std::string&>();
}

int Json::integer_or(std::string_view key, int fallback, int least, int most) const {
    const std::optional<Json> found = find(key);
    return found ? found->integer(least, most) : fallback;
}

bool Json::boolean_or(std::string_view key, bool fallback) const {
    const std::optional<Json> found = find(key);
    return found ? found->boolean() : fallback;
}

std::string Json::text_or(std::string_view key, std::string_view fallback) const {
    const std::optional<Json> found = find(key);
    return found ? found->text() : std::string(fallback);
}

bool Json::is_object() const {
    return value_->is_object();
}

bool Json::is_array() const {
    return value_->is_array();
}

bool Json::is_text() const {
    return value_->is_string();
}

bool Json::is_number() const {
    return value_->is_number();
}

std::string json_text(const nlohmann::ordered_json& value, int indent) {
    return value.dump(indent, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace panelfall
