#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "engine/formats/errors.hpp"

namespace panelfall {

inline constexpr int max_json_depth = 64;
/// Each takes about 100 bytes once it is read.
inline constexpr int max_json_values = 500'000;

/// A value in a JSON document that knows its place. Whatever is missing, of the wrong type or
/// out of range throws a FileError such as "players[0].level: expected a number from 1 to 11".
class Json {
public:
    /// Reads JSON as people write it: with comments, trailing commas, and tabs and line breaks
    /// inside strings, where they count as spaces. A key that stands twice is refused.
    static Json parse(std::string_view text);

    /// A member that must be there.
    Json operator[](std::string_view key) const;
    /// A member that may be missing or null. Case, spaces and underscores in its key may differ.
    [[nodiscard]] std::optional<Json> find(std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const { return find(key).has_value(); }
    [[nodiscard]] std::vector<Json> items() const;
    /// Sorted by key.
    [[nodiscard]] std::vector<std::pair<std::string, Json>> members() const;

    [[nodiscard]] int integer(int least, int most) const;
    [[nodiscard]] std::uint64_t unsigned_integer() const;
    [[nodiscard]] bool boolean() const;
    /// Valid while any Json of the document lives.
    [[nodiscard]] const std::string& text() const;
    /// What `parse_text` makes of the text. Its FileError gets this place.
    template <typename Parse>
    [[nodiscard]] auto parsed(Parse parse_text) const {
        const std::string& source = text();
        return at_place(place_, [&] { return parse_text(source); });
    }

    // Members with a default.
    [[nodiscard]] int integer_or(std::string_view key, int fallback, int least, int most) const;
    [[nodiscard]] bool boolean_or(std::string_view key, bool fallback) const;
    [[nodiscard]] std::string text_or(std::string_view key, std::string_view fallback) const;

    [[nodiscard]] bool is_object() const;
    [[nodiscard]] bool is_array() const;
    [[nodiscard]] bool is_text() const;
    [[nodiscard]] bool is_number() const;
    [[nodiscard]] const nlohmann::json& raw() const { return *value_; }

    /// Such as "players[0].level". Empty for the whole document.
    [[nodiscard]] const std::string& place() const { return place_; }
    [[noreturn]] void fail(const std::string& cause) const {
        throw FileError(printable(place_), cause);
    }

private:
    Json(std::shared_ptr<const nlohmann::json> value, std::string place)
        : value_(std::move(value)), place_(std::move(place)) {}
    [[nodiscard]] Json member(std::string_view key, const nlohmann::json& value) const;
    [[noreturn]] void expected(std::string_view what) const;

    std::shared_ptr<const nlohmann::json> value_;
    std::string place_;
};

/// JSON text, on one line if `indent` is negative. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const nlohmann::ordered_json& value, int indent = -1);

}  // namespace panelfall
