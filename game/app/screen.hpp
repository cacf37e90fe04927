#pragma once

#include <optional>
#include <vector>

#include "game/app/hints.hpp"
#include "game/sound/sound.hpp"
#include "game/view/canvas.hpp"

namespace panelfall {

class Context;

/// One screen of the game. To write one:
/// - take `Context&` as the constructor's first argument, and open it with
/// `context.push<Mine>(...)`;
/// - read `context().input()` in `update`, and leave with `context().pop()`;
/// - in `draw`, lay out in `layout_area` (960 x 720) above `hint_bar_top`, with the pieces of
///   game/view/look.hpp. The App draws the background, the hint bar and messages.
/// For a list of buttons and options, derive from MenuScreen. Tests play it through a TestApp.
class Screen {
public:
    explicit Screen(Context& context) : context_(context) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Called 60 times a second while this is the top screen. A FileError is shown to the player.
    virtual void update() = 0;
    /// Called after one update or more; it may also come before the first.
    virtual void draw(Canvas& canvas) const = 0;

    /// For the window's title bar.
    [[nodiscard]] virtual Text title() const = 0;
    [[nodiscard]] virtual std::vector<Hint> hints() const { return {back_hint()}; }
    /// Picks the background.
    [[nodiscard]] virtual int stage() const { return 0; }
    /// Started whenever this becomes the top screen. With none, the music is left as it is.
    [[nodiscard]] virtual std::optional<Tune> tune() const { return std::nullopt; }
    /// The screen below shows through, as under a dialog. It is drawn, but not updated.
    [[nodiscard]] virtual bool is_overlay() const { return false; }
    /// Nothing moves until the next input, so nothing is drawn and the program idles.
    [[nodiscard]] virtual bool is_still() const { return false; }

    /// The screen above has gone.
    virtual void on_return() {}
    /// Only the top screen is told. Held keys have been forgotten.
    virtual void on_focus_lost() {}
    /// Called once before the screen goes, for any reason, SIGTERM included: save here.
    virtual void on_close() {}

protected:
    [[nodiscard]] Context& context() const { return context_; }

private:
    Context& context_;
};

}  // namespace panelfall
