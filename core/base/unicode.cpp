#include "core/base/unicode.h"

#include <utf8.h>

#include <algorithm>

namespace apsis {

std::optional<std::size_t> first_invalid_byte(std::string_view text) {
    // Files are nearly all ASCII, which is passed over ten times as fast as it is decoded.
    const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    const char* const end = text.data() + text.size();
    const char* run = std::find_if_not(text.data(), end, is_ascii);
    while (run != end) {
        const char* const run_end = std::find_if(run, end, is_ascii);
        const char* const invalid = utf8::find_invalid(run, run_end);
        if (invalid != run_end) return static_cast<std::size_t>(invalid - text.data());
        run = std::find_if_not(run_end, end, is_ascii);
    }
    return std::nullopt;
}

std::string valid_utf8(std::string_view text, char32_t stand_in) {
    return utf8::replace_invalid(text, stand_in);
}

std::u32string characters_of(std::string_view text, char32_t stand_in) {
    return utf8::utf8to32(valid_utf8(text, stand_in));
}

std::optional<std::string> to_utf8(std::u16string_view units) {
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        return std::nullopt;
    }
}

std::optional<std::string> to_utf8(std::u32string_view units) {
    try {
        return utf8::utf32to8(units);
    } catch (const utf8::exception&) {
        return std::nullopt;
    }
}

}  // namespace apsis
