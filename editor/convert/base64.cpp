#include "editor/convert/base64.h"
#include <array>

namespace apsis {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr unsigned bits_in_byte = 8;
constexpr unsigned bits_in_digit = 6;
constexpr unsigned digit_mask = 63;
constexpr std::size_t digits_in_group = 4;
constexpr unsigned no_digit = 64;

/// For each character, its value as a digit.
constexpr std::array<unsigned, 256> digit_values = [] {
    std::array<unsigned, 256> values{};
    values.fill(no_digit);
    for (unsigned i = 0; i < base64_digits.size(); ++i) values[static_cast<unsigned char>(base64_digits[i])] = i;
    return values;
}();

}  // namespace

std::string to_base64(std::string_view bytes) {
    std::string text;
    unsigned bits = 0;
    unsigned unwritten = 0;  // How many of the lowest bits are in no digit yet.
    for (const char byte : bytes) {
        bits = bits << bits_in_byte | static_cast<unsigned char>(byte);
        unwritten += bits_in_byte;
        while (unwritten >= bits_in_digit) {
            unwritten -= bits_in_digit;
            text += base64_digits[(bits >> unwritten) & digit_mask];
        }
    }
    if (unwritten > 0) text += base64_digits[(bits << (bits_in_digit - unwritten)) & digit_mask];
    while (text.size() % digits_in_group != 0) text += '=';
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string bytes;
    unsigned bits = 0;
    unsigned unwritten = 0;
    for (const char c : text) {
        if (c == '=' || c == ' ' || c == '\t' || c == '\n' || c == '\r') continue;
        const unsigned value = digit_values[static_cast<unsigned char>(c)];
        if (value == no_digit) return std::nullopt;
        bits = bits << bits_in_digit | value;
        unwritten += bits_in_digit;
        if (unwritten < bits_in_byte) continue;
        unwritten -= bits_in_byte;
        bytes += static_cast<char>(bits >> unwritten);
    }
    return bytes;
}

}  // namespace apsis
