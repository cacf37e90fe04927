#include "engine/formats/input_text.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/format.h>

#include "engine/formats/errors.hpp"

namespace panelfall {
namespace {

constexpr std::string_view key_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz1234567890+/";
/// A pointer's characters start at U+0100, which is two bytes in UTF-8, starting with this one.
constexpr int pointer_lead_byte = 0xC4;

constexpr auto key_codes = [] {
    std::array<std::int8_t, 256> codes{};
    codes.fill(-1);
    for (std::size_t code = 0; code < key_alphabet.size(); ++code) {
        codes[static_cast<unsigned char>(key_alphabet[code])] = static_cast<std::int8_t>(code);
    }
    return codes;
}();

bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

bool has_counts(std::string_view text, InputMethod method) {
    if (std::none_of(text.begin(), text.end(), is_digit)) return false;
    if (method == InputMethod::Pointer) return true;
    // Written without an early exit, so that the compiler takes many characters at a time.
    unsigned char repeats = 0;
    for (std::size_t i = 1; i < text.size(); ++i) {
        const char character = text[i];
        repeats |=
            static_cast<int>(character == text[i - 1]) & static_cast<int>(!is_digit(character));
    }
    return repeats == 0;
}

[[noreturn]] void refuse_input(Frame frame, const char* rest, std::string_view problem) {
    throw FileError(fmt::format("at frame {}, {} {}", frame,
                                *rest != '\0' ? in_quotes(rest) : "the end", problem));
}

/// Reads a text that has no spaces and ends in a null character.
class InputReader {
public:
    InputReader(const char* text, InputMethod method) : at_(text), method_(method) {}

    std::vector<Input> read(bool counted) {
        std::vector<Input> inputs;
        bool in_brackets = false;
        while (*at_ != '\0') {
            if (counted && *at_ == (in_brackets ? ')' : '(')) {
                in_brackets = !in_brackets;
                ++at_;
                continue;
            }
            if (in_brackets && !is_digit(*at_)) break;
            const Input input = read_character();
            const Frame count = counted && !in_brackets ? read_count() : 1;
            if (frames_ + count + short_run > std::ssize(inputs))
                make_room(inputs, frames_ + count);
            void* const run = inputs.data() + frames_;
            std::memset(run, input.code, short_run);
            if (count > short_run) std::memset(run, input.code, count);
            frames_ += count;
        }
        if (in_brackets) refuse_input(frames_, at_, "should be a closing bracket");
        inputs.resize(frames_);
        return inputs;
    }

private:
    /// Most runs are short, and filling a fixed length is much faster than filling a short one.
    static constexpr Frame short_run = 16;

    static void make_room(std::vector<Input>& inputs, Frame frames) {
        if (frames > max_frames) {
            throw FileError(
                fmt::format("the inputs go on past the limit of {} frames", max_frames));
        }
        inputs.resize(std::min(2 * frames + 1024, max_frames + short_run));
    }

    Input read_character() {
        const auto byte = static_cast<unsigned char>(*at_);
        if (method_ == InputMethod::Keys) {
            if (key_codes[byte] < 0) refuse_input(frames_, at_, "is not a key input");
            ++at_;
            return {static_cast<std::uint8_t>(key_codes[byte])};
        }
        const int code = (byte - pointer_lead_byte) * 64 + (at_[1] & 0x3F);
        if (code < 0 || code > Input::last_code(method_) || at_[1] == '\0') {
            refuse_input(frames_, at_, "is not a pointer input");
        }
        at_ += 2;
        return {static_cast<std::uint8_t>(code)};
    }

    Frame read_count() {
        if (!is_digit(*at_)) refuse_input(frames_, at_, "should be a count");
        Frame count = *at_++ - '0';
        for (; is_digit(*at_) && count <= max_frames; ++at_) count = count * 10 + (*at_ - '0');
        return count;
    }

    const char* at_;
    InputMethod method_;
    Frame frames_ = 0;
};

}  // namespace

std::vector<Input> decode_inputs(std::string_view text, InputMethod method) {
    if (text.find('\0') != std::string_view::npos)
        throw FileError("the inputs hold a null character");
    std::string packed(text);
    if (text.find(' ') != std::string_view::npos) std::erase(packed, ' ');
    return InputReader(packed.c_str(), method).read(has_counts(packed, method));
}

std::string encode_inputs(std::span<const Input> inputs, InputMethod method) {
    std::string text;
    for (auto run = inputs.begin(); run != inputs.end();) {
        const auto end = std::find_if(run, inputs.end(), [&](Input next) { return next != *run; });
        const int code = run->code;
        const auto count = static_cast<std::size_t>(end - run);
        if (method == InputMethod::Pointer) {
            text += static_cast<char>(pointer_lead_byte + code / 64);
            text += static_cast<char>(0x80 + code % 64);
            text += std::to_string(count);
        } else if (is_digit(key_alphabet[code])) {
            text += '(' + std::string(count, key_alphabet[code]) + ')';
        } else {
            text += key_alphabet[code] + std::to_string(count);
        }
        run = end;
    }
    return text;
}

}  // namespace panelfall
