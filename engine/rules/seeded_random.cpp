#include "engine/rules/seeded_random.hpp"

namespace panelfall {
namespace {

std::uint64_t wang_hash(std::uint64_t key) {
    key = ~key + (key << 21);
    key ^= key >> 24;
    key *= 265;
    key ^= key >> 14;
    key *= 21;
    key ^= key >> 28;
    return key + (key << 31);
}

}  // namespace

SeededRandom::SeededRandom(std::uint64_t seed) : state_(wang_hash(seed)) {
    // Xorshift never leaves the state 0.
    while (state_ == 0) state_ = wang_hash(state_);
}

}  // namespace panelfall
