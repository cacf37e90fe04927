#pragma once

#include <cstdint>

namespace panelfall {

/// xorshift64*: the same numbers for a seed on every platform.
class SeededRandom {
public:
    explicit SeededRandom(std::uint64_t seed = 0);

    constexpr std::uint64_t next() {
        state_ ^= state_ >> 12;
        state_ ^= state_ << 25;
        state_ ^= state_ >> 27;
        return state_ * 2685821657736338717ULL;
    }

    /// A number from 1 to `most`.
    constexpr int draw(int most) {
        constexpr int fraction_bits = 52;
        const auto fraction = static_cast<__uint128_t>(next() >> (64 - fraction_bits));
        return 1 + static_cast<int>((fraction * static_cast<unsigned>(most)) >> fraction_bits);
    }

    bool operator==(const SeededRandom&) const = default;

private:
    std::uint64_t state_;
};

}  // namespace panelfall
