#include "game/resources/resources.hpp"

#include <stdexcept>
#include <string>

namespace panelfall {
namespace {

// CMake lists the files in sorted order.
constexpr Resource embedded[] = {
#include "embedded.inc"
};

}  // namespace

std::string_view resource(std::string_view name) {
    for (const Resource& file : embedded) {
        if (file.name == name) return file.bytes;
    }
    throw std::out_of_range("no built-in file is named " + std::string(name));
}

std::vector<Resource> resources_in(std::string_view folder) {
    const std::string prefix = std::string(folder) + '/';
    std::vector<Resource> files;
    for (const Resource& file : embedded) {
        if (file.name.starts_with(prefix)) files.push_back(file);
    }
    return files;
}

}  // namespace panelfall
