#pragma once

#include <string>
#include <string_view>

#include <toml++/toml.h>

namespace panelfall {

/// Throws a FileError that names the line.
toml::table parse_toml(std::string_view text);

/// Such as "line 3".
std::string line_of(const toml::source_region& source);

}  // namespace panelfall
