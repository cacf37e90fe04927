#pragma once

#include <string_view>

#include "engine/rules/stack.hpp"

namespace panelfall {

/// Names something that should hold after every frame and does not, or is empty. For tests.
std::string_view broken_invariant(const Stack& stack);

}  // namespace panelfall
