#pragma once

#include "game/app/context.hpp"

namespace panelfall {

/// A button that stands by itself. Give the same command a key, and end both in the same call.
struct Button {
    Rect area;
    Text label;

    [[nodiscard]] bool clicked(const UserInput& input) const { return input.mouse().clicked(area); }
    /// It also lights up under the pointer.
    void draw(Canvas& canvas, const Context& context, bool highlighted = false) const;
};

}  // namespace panelfall
