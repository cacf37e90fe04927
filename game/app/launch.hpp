#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace panelfall {

/// What the command line asks for. An option that was not given is empty.
struct Launch {
    std::string target;  ///< a mode or a file
    std::optional<std::uint64_t> seed;
    std::string level;  ///< "8", "hard:20" or "10,8"
    std::string rules;
    std::string cpu;      ///< "7" or "7,9"
    std::string attacks;  ///< the attack file for training
    bool intro = true;
};

}  // namespace panelfall
