#pragma once

#include "game/extras/gallows/gallows_game.hpp"
#include "game/toolbox/timer.hpp"
#include "game/widgets/button.hpp"

namespace panelfall {

class GallowsScreen : public Screen {
public:
    GallowsScreen(Context& context, std::uint64_t seed) : Screen(context), game_(seed) {}

    [[nodiscard]] const GallowsGame& game() const { return game_; }
    /// Where a letter of `GallowsGame::alphabet` is on screen.
    [[nodiscard]] static Rect letter_area(char32_t letter);

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] int stage() const override { return 2; }
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Puzzle; }

private:
    static constexpr int letters_per_row = 15;

    [[nodiscard]] static Text heading() { return {"Hangman", "Galgenraten"}; }
    [[nodiscard]] Button next_word_button() const;
    void follow_selection();
    void guess(char32_t character);

    void draw_status(Canvas& canvas) const;
    void draw_word(Canvas& canvas) const;
    void draw_alphabet(Canvas& canvas) const;

    GallowsGame game_;
    /// The place in the alphabet that arrow keys or a pad have marked.
    std::optional<int> selected_;
    float parts_drawn_ = 0;
    Timer reveal_;  ///< of the latest guess
};

}  // namespace panelfall
