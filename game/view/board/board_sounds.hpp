#pragma once

#include "engine/rules/stack.hpp"

namespace panelfall {

class Mixer;

/// Plays what an event sounds like, if anything. `stack` is as that frame left it.
void play_sound_of(const Event& event, const Stack& stack, Mixer& mixer, float pan);

}  // namespace panelfall
