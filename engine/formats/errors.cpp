#include "engine/formats/errors.hpp"

#include <fmt/format.h>

namespace panelfall {

std::string printable(std::string_view text) {
    std::string shown;
    shown.reserve(text.size());
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte < 0x20 || byte == 0x7F) {
            shown += fmt::format("\\x{:02x}", byte);
        } else {
            shown += character;
        }
    }
    return shown;
}

std::string in_quotes(std::string_view text) {
    std::size_t length = 60;
    if (text.size() <= length) return '"' + printable(text) + '"';
    // Cut between UTF-8 characters.
    while (length > 0 && (text[length] & 0xC0) == 0x80) --length;
    return '"' + printable(text.substr(0, length)) + "...\"";
}

}  // namespace panelfall
