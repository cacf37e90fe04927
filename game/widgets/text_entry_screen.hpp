#pragma once

#include <functional>

#include "game/widgets/button.hpp"

namespace panelfall {

/// Asks for a line of text: typed, or picked from an on-screen keyboard with a pad or the mouse.
class TextEntryScreen : public Screen {
public:
    using Accept = std::function<void(const std::string&)>;

    /// `accept` is called after the screen's pop, unless the player cancels.
    TextEntryScreen(Context& context, Text prompt, std::string_view initial, std::size_t longest,
                    Accept accept);

    [[nodiscard]] std::string entered() const { return to_utf8(entered_); }

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override { return prompt_; }
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] bool is_overlay() const override { return true; }
    [[nodiscard]] bool is_still() const override { return true; }

private:
    [[nodiscard]] Button key_at(int index) const;
    [[nodiscard]] char32_t character_at(int index) const;
    void move_selection();
    void press(int index);
    void type(char32_t character);
    void erase();
    void finish();

    Text prompt_;
    std::u32string entered_;
    std::size_t longest_;
    Accept accept_;
    int selected_ = 0;
    bool is_capital_;
};

}  // namespace panelfall
