#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace panelfall {

enum class Language { English, German };

/// Words for the player, in UTF-8: `Text{"Score", "Punkte"}`, or one string for both languages.
class Text {
public:
    Text() = default;
    Text(const char* words) : english_(words) {}
    Text(std::string words) : english_(std::move(words)) {}
    Text(std::string english, std::string german)
        : english_(std::move(english)), german_(std::move(german)) {}

    [[nodiscard]] const std::string& in(Language language) const {
        return language == Language::German && !german_.empty() ? german_ : english_;
    }
    [[nodiscard]] bool empty() const { return english_.empty(); }

    /// Fills the {} of both languages: `Text{"Stage {}", "Stufe {}"}.with(3)`. Takes Texts too.
    template <typename... Values>
    [[nodiscard]] Text with(const Values&... values) const {
        const auto fill = [&](Language language) {
            return fmt::format(fmt::runtime(in(language)), localised(values, language)...);
        };
        return {fill(Language::English), fill(Language::German)};
    }
    bool operator==(const Text&) const = default;

private:
    static const std::string& localised(const Text& text, Language language) {
        return text.in(language);
    }
    template <typename Value>
    static const Value& localised(const Value& value, Language /*language*/) {
        return value;
    }

    std::string english_;
    std::string german_;
};

[[nodiscard]] std::u32string to_utf32(std::string_view utf8);
[[nodiscard]] std::string to_utf8(std::u32string_view characters);

}  // namespace panelfall
