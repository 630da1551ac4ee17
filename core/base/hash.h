#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace apsis {

/// A running 64-bit hash, to tell runs and files apart. It is no defence against forgery.
class Hash {
public:
    Hash() = default;
    /// Goes on from an earlier one's `value`.
    explicit Hash(std::uint64_t value) : value_(value) {}

    void add_word(std::uint64_t word) {
        value_ = (value_ ^ word) * prime;
        value_ ^= value_ >> 32U;
    }
    void add(double number) { add_word(std::bit_cast<std::uint64_t>(number)); }
    void add_text(std::string_view text) {
        for (const char c : text) add_word(static_cast<unsigned char>(c));
    }

    std::uint64_t value() const { return value_; }
    /// Sixteen hexadecimal digits.
    std::string text() const;

private:
    static constexpr std::uint64_t prime = 0x100000001b3;
    std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace apsis
