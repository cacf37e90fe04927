#pragma once

#include <vector>

#include "game/sound/note.hpp"
#include "game/sound/sound.hpp"

namespace panelfall {

/// The score of an effect. Pitched ones are in C major, to sit well on the tunes.
[[nodiscard]] std::vector<Note> effect_notes(Sound sound, Cue cue);

}  // namespace panelfall
