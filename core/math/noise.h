#pragma once

#include <cstdint>

namespace apsis {

/// Numbers that look random, and are the same for the same seed: for stars and pebbles, and the solver's tries.
class Noise {
public:
    explicit Noise(std::uint64_t seed) : state_(seed) {}

    double between(double low, double high) {
        state_ = state_ * multiplier + increment;
        // The low bits of a linear congruential generator repeat soon, so the high ones are mixed into them.
        const std::uint64_t mixed = (state_ ^ (state_ >> 29U)) * golden_ratio_bits;
        const auto top_53_bits = static_cast<double>(mixed >> 11U);
        return low + (high - low) * top_53_bits * 0x1p-53;
    }

    /// From 0 to `count - 1`.
    int below(int count) { return static_cast<int>(between(0, count)); }

private:
    /// Knuth's constants for a 64-bit linear congruential generator.
    static constexpr std::uint64_t multiplier = 6364136223846793005U;
    static constexpr std::uint64_t increment = 1442695040888963407U;
    static constexpr std::uint64_t golden_ratio_bits = 0x9E3779B97F4A7C15U;

    std::uint64_t state_;
};

}  // namespace apsis
