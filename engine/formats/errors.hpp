#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace panelfall {

/// Bad input, or a file that cannot be read or written. The message is for the user, and reads
/// "file: place: cause".
class FileError : public std::runtime_error {
public:
    explicit FileError(const std::string& cause) : std::runtime_error(cause) {}
    FileError(const std::string& place, const std::string& cause)
        : std::runtime_error(place.empty() ? cause : place + ": " + cause) {}
};

/// Runs `action`, and puts `place` before the message of any FileError.
template <typename Action>
decltype(auto) at_place(const std::string& place, Action action) {
    try {
        return action();
    } catch (const FileError& error) {
        throw FileError(place, error.what());
    }
}

/// A user's text for a terminal: control characters are written out, as in \x1b.
std::string printable(std::string_view text);
/// The same in quotation marks, and cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace panelfall
