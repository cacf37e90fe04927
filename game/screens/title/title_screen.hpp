#pragma once

#include "game/screens/cpu/attract_mode.hpp"
#include "game/screens/menus/main_menu.hpp"
#include "game/toolbox/combo_list.hpp"
#include "game/view/logo.hpp"

namespace panelfall {

/// The figure in Progress that is 1 once the `ex` difficulty may be chosen.
inline constexpr std::string_view ex_unlocked = "ex-unlocked";

/// The logo and the main menu, which works from the first frame, while the logo still falls.
class TitleScreen : public Screen {
public:
    TitleScreen(Context& context, bool with_intro);

    [[nodiscard]] const Menu& menu() const { return menu_.rows(); }

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override { return menu_.page(); }
    [[nodiscard]] std::vector<Hint> hints() const override { return menu_.hints(); }
    [[nodiscard]] std::optional<Tune> tune() const override { return Tune::Menu; }
    void on_return() override { drops_logo_ = false; }

private:
    void listen_for_sequences();
    void answer(const std::string& sequence);

    MainMenu menu_;
    AttractMode attraction_;
    ComboList<Action> sequences_;
    bool drops_logo_;
    /// The logo is in place until the first update, which a dialog may put off.
    Seconds logo_time_{2 * logo_arrival_seconds};
};

}  // namespace panelfall
