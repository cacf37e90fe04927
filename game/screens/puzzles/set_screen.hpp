#pragma once

#include "game/screens/puzzles/shelf.hpp"

namespace panelfall {

/// A set's puzzles as small pictures, a page at a time, to choose one from.
class PuzzleSetScreen : public Screen {
public:
    /// Starts on the first that is not solved yet.
    PuzzleSetScreen(Context& context, SharedSet set);

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override { return set_->name; }
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Menu; }

private:
    void select(int index);
    void open_selected();
    void draw_card(Canvas& canvas, int index) const;
    [[nodiscard]] int first_on_page() const;
    [[nodiscard]] int end_of_page() const;

    SharedSet set_;
    int selected_ = 0;
};

}  // namespace panelfall
