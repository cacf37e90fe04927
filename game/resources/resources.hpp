#pragma once

#include <string_view>
#include <vector>

namespace panelfall {

/// A file that is built into the program: a font, or anything under data/.
struct Resource {
    std::string_view name;  ///< its path below data/, such as "themes/dusk.toml"
    std::string_view bytes;
};

/// Throws std::out_of_range if there is no such file.
[[nodiscard]] std::string_view resource(std::string_view name);

/// The files in and below a folder such as "themes", sorted by name.
[[nodiscard]] std::vector<Resource> resources_in(std::string_view folder);

}  // namespace panelfall
