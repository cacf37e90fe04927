#pragma once

#include "game/screens/play/results.hpp"
#include "game/screens/play/statistics.hpp"
#include "game/widgets/menu.hpp"

namespace panelfall {

/// A game's figures and graph, and what to do next.
class ResultsScreen : public Screen {
public:
    ResultsScreen(Context& context, Replay replay, Results results, int scenery = 0);

    /// Replaces the line under the heading.
    void set_note(Text note) { results_.note = std::move(note); }

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override { return {"Results", "Ergebnis"}; }
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] int stage() const override { return scenery_; }
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Menu; }

private:
    struct Figure {
        Text label;
        std::vector<Text> values;  ///< one for each player
    };

    void list_figures();
    void draw_figures(Canvas& canvas) const;

    Replay replay_;
    Results results_;
    int scenery_;
    Statistics statistics_;
    std::vector<Figure> figures_;
    Menu menu_;
};

}  // namespace panelfall
