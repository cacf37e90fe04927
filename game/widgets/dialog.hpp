#pragma once

#include "game/widgets/menu.hpp"

namespace panelfall {

/// A question or a pause menu over the screen below, during which the program idles:
/// `context.push<Dialog>(heading, message).answer({"Yes", "Ja"}, [] {...}).answer({"No", "Nein"});`
/// Back or Pause closes it with no answer.
class Dialog : public Screen {
public:
    Dialog(Context& context, Text heading, Text message = {});

    /// Adds a button that pops the dialog and then calls `action`.
    Dialog& answer(Text label, std::function<void()> action = {});
    /// For rows that leave it open.
    [[nodiscard]] Menu& menu() { return menu_; }

    void update() override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Text title() const override { return heading_; }
    [[nodiscard]] std::vector<Hint> hints() const override;
    [[nodiscard]] bool is_overlay() const override { return true; }
    [[nodiscard]] bool is_still() const override { return true; }

private:
    Text heading_;
    Text message_;
    mutable Menu menu_;  ///< placed in `draw`, where the message can be measured
};

}  // namespace panelfall
