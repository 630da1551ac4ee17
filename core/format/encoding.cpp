#include "core/format/encoding.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/base/unicode.h"
#include "core/format/json.h"

namespace apsis {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// `Unit` is `char16_t` for UTF-16, and `char32_t` for UTF-32.
template <class Unit>
Result<std::string> from_wide(std::string bytes, std::endian order) {
    auto damaged = fail(fmt::format("it is not text, or is damaged UTF-{} text.", sizeof(Unit) * 8));
    if (bytes.size() % sizeof(Unit) != 0) return damaged;
    if (order != std::endian::native) {
        for (auto unit = bytes.begin(); unit != bytes.end(); unit += sizeof(Unit))
            std::reverse(unit, unit + sizeof(Unit));
    }
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    std::memcpy(units.data(), bytes.data(), bytes.size());
    std::optional<std::string> text = to_utf8(units);
    if (!text) return damaged;
    return std::move(*text);
}

/// All our formats start with an ASCII character, so where its zero bytes lie tells the encoding even with no mark.
Result<std::string> as_utf8(std::string bytes) {
    const auto is_zero = [&](std::size_t at) { return at < bytes.size() && bytes[at] == 0; };
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || (!is_zero(0) && is_zero(1) && is_zero(2) && is_zero(3)))
        return from_wide<char32_t>(std::move(bytes), std::endian::little);
    if (is_zero(0) && is_zero(1)) return from_wide<char32_t>(std::move(bytes), std::endian::big);
    if (bytes.starts_with("\xFF\xFE") || is_zero(1)) return from_wide<char16_t>(std::move(bytes), std::endian::little);
    if (bytes.starts_with("\xFE\xFF") || is_zero(0)) return from_wide<char16_t>(std::move(bytes), std::endian::big);
    return bytes;
}

}  // namespace

void append_utf8(std::string& text, char32_t character) {
    text += to_utf8(std::u32string_view(&character, 1)).value_or("");
}

Result<std::string> decode_text(std::string bytes) {
    if (bytes.starts_with("\x1F\x8B") || bytes.starts_with("PK\x03\x04"))
        return fail("it is compressed. Unpack it first.");
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF")) return fail("it is a picture, not JSON.");
    Result<std::string> text = as_utf8(std::move(bytes));
    if (!text) return text;

    std::string_view unmarked = *text;
    while (unmarked.starts_with(utf8_mark)) unmarked.remove_prefix(utf8_mark.size());
    text->erase(0, text->size() - unmarked.size());

    // A zero is UTF-8, but no text holds one.
    const std::size_t fault = std::min(text->find('\0'), first_invalid_byte(*text).value_or(std::string::npos));
    if (fault == std::string::npos) return text;
    return fail(fmt::format("line {}: byte 0x{:02X} is not UTF-8 text. Save the file as UTF-8.", line_of(*text, fault),
                            static_cast<unsigned char>((*text)[fault])));
}

}  // namespace apsis
