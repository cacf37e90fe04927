#include "engine/formats/input_text.hpp"

#include <algorithm>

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

class InputReader {
public:
    InputReader(std::string_view text, InputMethod method) : text_(text), method_(method) {}

    std::vector<Input> read() {
        const bool counted = has_counts();
        while (skip_spaces()) {
            if (counted && text_[at_] == '(') {
                read_bracket();
            } else {
                const Input input = read_character();
                append(input, counted ? read_count() : 1);
            }
        }
        inputs_.resize(frames_);
        return std::move(inputs_);
    }

private:
    [[nodiscard]] bool has_counts() const {
        if (std::none_of(text_.begin(), text_.end(), is_digit)) return false;
        return method_ == InputMethod::Pointer ||
               std::adjacent_find(text_.begin(), text_.end(), [](char a, char b) {
                   return a == b && !is_digit(a) && a != ' ';
               }) == text_.end();
    }

    /// Whether any text is left.
    bool skip_spaces() {
        while (at_ < text_.size() && text_[at_] == ' ') ++at_;
        return at_ < text_.size();
    }

    Input read_character() {
        const auto byte = static_cast<unsigned char>(text_[at_]);
        if (method_ == InputMethod::Keys) {
            if (key_codes[byte] < 0) fail("is not a key input");
            ++at_;
            return {static_cast<std::uint8_t>(key_codes[byte])};
        }
        const int code =
            at_ + 1 < text_.size() ? (byte - pointer_lead_byte) * 64 + (text_[at_ + 1] & 0x3F) : -1;
        if (code < 0 || code > Input::last_code(method_)) fail("is not a pointer input");
        at_ += 2;
        return {static_cast<std::uint8_t>(code)};
    }

    Frame read_count() {
        if (!skip_spaces() || !is_digit(text_[at_])) fail("should be a count");
        Frame count = 0;
        for (; at_ < text_.size() && is_digit(text_[at_]) && count <= max_frames; ++at_) {
            count = count * 10 + (text_[at_] - '0');
        }
        return count;
    }

    void read_bracket() {
        for (++at_; at_ < text_.size() && is_digit(text_[at_]);) append(read_character(), 1);
        if (at_ == text_.size() || text_[at_] != ')') fail("should be a closing bracket");
        ++at_;
    }

    void append(Input input, Frame count) {
        // Most runs are short, and filling a fixed length is much faster than filling a short one.
        constexpr Frame short_run = 16;
        if (frames_ + count > max_frames) {
            throw FileError(
                fmt::format("the inputs go on past the limit of {} frames", max_frames));
        }
        if (frames_ + count + short_run > std::ssize(inputs_)) {
            inputs_.resize(2 * (frames_ + count + short_run));
        }
        std::fill_n(&inputs_[frames_], short_run, input);
        if (count > short_run) std::fill_n(&inputs_[frames_], count, input);
        frames_ += count;
    }

    [[noreturn]] void fail(std::string_view problem) const {
        const std::string rest = at_ < text_.size() ? in_quotes(text_.substr(at_)) : "the end";
        throw FileError(fmt::format("at frame {}, {} {}", frames_, rest, problem));
    }

    std::string_view text_;
    InputMethod method_;
    std::size_t at_ = 0;
    Frame frames_ = 0;
    std::vector<Input> inputs_;
};

}  // namespace

std::vector<Input> decode_inputs(std::string_view text, InputMethod method) {
    return InputReader(text, method).read();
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
