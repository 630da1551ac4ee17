#include "editor/convert/base64.h"
#include <array>

namespace apsis {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string to_base64(std::string_view bytes) {
    std::string text;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (held += 8; held >= 6; held -= 6) text += base64_digits[bits >> (held - 6) & 63U];
    }
    if (held > 0) text += base64_digits[bits << (6 - held) & 63U];
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::optional<std::string> from_base64(std::string_view text) {
    std::array<unsigned, 256> values{};
    values.fill(64);
    for (unsigned i = 0; i < 64; ++i) values[static_cast<unsigned char>(base64_digits[i])] = i;
    std::string bytes;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char c : text) {
        if (c == '=' || c == ' ' || c == '\t' || c == '\n' || c == '\r') continue;
        const unsigned value = values[static_cast<unsigned char>(c)];
        if (value == 64) return std::nullopt;
        bits = bits << 6U | value;
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes += static_cast<char>(bits >> held & 255U);
    }
    return bytes;
}

}  // namespace apsis
