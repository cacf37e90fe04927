#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>

#include "engine/formats/errors.hpp"

namespace panelfall {

inline constexpr std::size_t max_file_bytes = 16 << 20;

/// A UTF-8 file's text, without a byte-order mark. Throws FileError.
std::string read_file(const std::filesystem::path& file);

/// Reads a file and hands its text to `parse`. Any FileError names the file.
template <typename Parse>
auto parse_file(const std::filesystem::path& file, Parse parse) {
    const std::string text = read_file(file);
    return at_place(file.string(), [&] { return parse(std::string_view(text)); });
}

/// Replaces a file as a whole or not at all, making its folder if need be. Throws FileError.
void write_file_atomically(const std::filesystem::path& file, std::string_view text);

/// Whether the name ends in one of `extensions` (".json"), in any case.
bool has_extension(std::string_view name, std::initializer_list<std::string_view> extensions);

}  // namespace panelfall
