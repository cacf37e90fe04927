#pragma once

#include "game/extras/dance/dance_game.hpp"
#include "game/extras/dance/dancer.hpp"
#include "game/widgets/button.hpp"

namespace panelfall {

class DanceScreen : public Screen {
public:
    DanceScreen(Context& context, std::uint64_t seed);

    [[nodiscard]] const DanceGame& game() const { return game_; }
    /// Where an arrow's on-screen button is.
    [[nodiscard]] static Rect button_area(Arrow arrow);

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override;
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] int stage() const override { return 7; }
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Dance; }
    void on_return() override { game_.set_paused(false); }
    void on_focus_lost() override;

private:
    [[nodiscard]] static Text heading() { return "Dance Combo"; }
    [[nodiscard]] std::vector<Arrow> pressed_arrows() const;
    [[nodiscard]] static Button next_round_button();
    void step(Arrow arrow);
    void pause();
    void enter_phase();

    void draw_stage(Canvas& canvas) const;
    void draw_row(Canvas& canvas) const;
    void draw_verdict(Canvas& canvas) const;
    void draw_round_over(Canvas& canvas) const;
    void draw_figures(Canvas& canvas) const;
    void draw_buttons(Canvas& canvas) const;

    std::uint64_t seed_;
    DanceGame game_;
    Dancer dancer_;
    Seconds music_time_{};
    std::array<Timer, 4> button_glows_;
};

}  // namespace panelfall
