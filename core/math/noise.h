#pragma once

#include <cstdint>

namespace apsis {

/// Numbers that look random, and are the same for the same seed: for stars and pebbles, and the solver's tries.
class Noise {
public:
    explicit Noise(std::uint64_t seed) : state_(seed) {}

    double between(double low, double high) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        const std::uint64_t mixed = (state_ ^ (state_ >> 29U)) * 0x9E3779B97F4A7C15U;
        return low + (high - low) * static_cast<double>(mixed >> 11U) * 0x1p-53;
    }

    /// From 0 to `count - 1`.
    int below(int count) { return static_cast<int>(between(0, count)); }

private:
    std::uint64_t state_;
};

}  // namespace apsis
