#pragma once

#include <functional>

namespace panelfall {

/// Throws std::runtime_error if there is no display, on which SFML would abort the process.
void require_display();

/// Has `save` called before the process ends because its window or display was taken away.
void on_display_lost(std::function<void()> save);

}  // namespace panelfall
