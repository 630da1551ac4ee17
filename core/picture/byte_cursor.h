#pragma once

#include <cstdint>
#include <string_view>

namespace apsis {

/// Reads a binary file from front to back. Past its end it gives zeros and no bytes, and remembers that it has overrun,
/// so a reader need ask only once.
class ByteCursor {
public:
    enum class Order { little_endian, big_endian };

    ByteCursor(std::string_view bytes, Order order) : rest_(bytes), order_(order) {}

    bool has_overrun() const { return has_overrun_; }
    std::string_view rest() const { return rest_; }

    std::string_view bytes(std::size_t count) {
        has_overrun_ = has_overrun_ || count > rest_.size();
        if (has_overrun_) return rest_ = {};
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }
    void skip(std::size_t count) { bytes(count); }

    std::uint32_t number(std::size_t size) {
        const std::string_view digits = bytes(size);
        std::uint32_t number = 0;
        for (std::size_t i = 0; i < digits.size(); ++i) {
            const char digit = digits[order_ == Order::big_endian ? i : digits.size() - 1 - i];
            number = number << 8U | static_cast<unsigned char>(digit);
        }
        return number;
    }
    std::uint8_t byte() { return static_cast<std::uint8_t>(number(1)); }
    std::uint16_t word() { return static_cast<std::uint16_t>(number(2)); }
    std::int16_t signed_word() { return static_cast<std::int16_t>(word()); }
    std::uint32_t double_word() { return number(4); }

private:
    std::string_view rest_;
    Order order_;
    bool has_overrun_ = false;
};

}  // namespace apsis
