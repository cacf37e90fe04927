#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/input.hpp"

// Inputs as Panel Attack writes them, and our replays too: a character and its count, "A42E5".

namespace panelfall {

/// Also reads a character a frame, with no counts. Throws FileError, also past `max_frames`.
std::vector<Input> decode_inputs(std::string_view text, InputMethod method = InputMethod::Keys);
std::string encode_inputs(std::span<const Input> inputs, InputMethod method = InputMethod::Keys);

}  // namespace panelfall
