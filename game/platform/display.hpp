#pragma once

namespace panelfall {

/// Throws std::runtime_error if there is no display, on which SFML would abort the process.
void require_display();

}  // namespace panelfall
