#include "engine/formats/toml_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/formats/errors.hpp"

namespace panelfall {
namespace {

/// toml++ recurses once for each dot of a key, without a limit of its own.
constexpr int max_dots_on_a_line = 1000;

}  // namespace

toml::table parse_toml(std::string_view text) {
    int line = 1;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1, ++line) {
        end = std::min(text.find('\n', start), text.size());
        if (end - start > max_dots_on_a_line &&
            std::count(text.begin() + start, text.begin() + end, '.') > max_dots_on_a_line) {
            throw FileError(fmt::format("line {}: more than {} dots", line, max_dots_on_a_line));
        }
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw FileError(line_of(error.source()),
                        "not valid TOML: " + printable(error.description()));
    }
}

std::string line_of(const toml::source_region& source) {
    return fmt::format("line {}", source.begin.line);
}

}  // namespace panelfall
