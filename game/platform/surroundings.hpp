#pragma once

#include "game/app/context.hpp"

namespace panelfall {

/// The user's folders and language, the wall clock, and standard error for problems.
[[nodiscard]] Surroundings system_surroundings();

}  // namespace panelfall
