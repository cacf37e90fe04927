#include "game/view/text.hpp"

#include <boost/locale/encoding_utf.hpp>

namespace panelfall {

std::u32string to_utf32(std::string_view utf8) {
    return boost::locale::conv::utf_to_utf<char32_t>(utf8.data(), utf8.data() + utf8.size());
}

std::string to_utf8(std::u32string_view characters) {
    return boost::locale::conv::utf_to_utf<char>(characters.data(),
                                                 characters.data() + characters.size());
}

}  // namespace panelfall
