#pragma once

#include "game/app/context.hpp"
#include "game/view/board/board_look.hpp"

namespace panelfall {

[[nodiscard]] inline BoardLook board_look(Context& context) {
    const Settings& settings = context.settings();
    return {context.theme(), settings.reduce_flashing, settings.reduce_shake,
            settings.combo_overlay};
}

}  // namespace panelfall
