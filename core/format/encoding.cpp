#include "core/format/encoding.h"

#include <fmt/core.h>

#include <algorithm>

namespace apsis {
namespace {

using namespace std::string_view_literals;

Result<std::string> decode_wide(std::string_view bytes, std::size_t width, bool big_endian) {
    const auto damaged = [&] { return fail(fmt::format("it is not text, or is damaged UTF-{} text.", width * 8)); };
    if (bytes.size() % width != 0) return damaged();
    const auto take = [&] {
        char32_t unit = 0;
        for (std::size_t i = 0; i < width; ++i) {
            unit = unit << 8U | static_cast<unsigned char>(bytes[big_endian ? i : width - 1 - i]);
        }
        bytes.remove_prefix(width);
        return unit;
    };
    std::string text;
    while (!bytes.empty()) {
        char32_t character = take();
        if (character >= 0xD800 && character < 0xDC00 && !bytes.empty()) {
            const char32_t low = take();
            if (low < 0xDC00 || low >= 0xE000) return damaged();
            character = 0x10000 + ((character - 0xD800) << 10U) + (low - 0xDC00);
        } else if ((character >= 0xD800 && character < 0xE000) || character > 0x10FFFF) {
            return damaged();
        }
        append_utf8(text, character);
    }
    return text;
}

Result<std::string> as_utf8(std::string bytes) {
    const std::string_view start(bytes.data(), std::min<std::size_t>(bytes.size(), 4));
    // JSON starts with an ASCII character, so where its zero bytes lie tells the encoding even with no mark.
    const auto zero = [&](std::size_t at) { return at < start.size() && start[at] == 0; };
    if (start == "\xFF\xFE\0\0"sv || (!zero(0) && zero(1) && zero(2) && zero(3))) return decode_wide(bytes, 4, false);
    if (zero(0) && zero(1)) return decode_wide(bytes, 4, true);
    if (start.starts_with("\xFF\xFE") || zero(1)) return decode_wide(bytes, 2, false);
    if (start.starts_with("\xFE\xFF") || zero(0)) return decode_wide(bytes, 2, true);
    return bytes;
}

}  // namespace

void append_utf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    unsigned followers = character < 0x800 ? 1 : 2;
    if (character >= 0x10000) followers = 3;
    text += static_cast<char>((0xFF80U >> followers) | (character >> (6 * followers)));
    while (followers-- > 0) text += static_cast<char>(0x80U | ((character >> (6 * followers)) & 0x3FU));
}

std::size_t utf8_length(std::string_view text) {
    const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0xFFU; };
    const unsigned lead = byte(0);
    if (lead < 0x80) return 1;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    const std::size_t size = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    for (std::size_t i = 1; i < size; ++i) {
        if ((byte(i) & 0xC0U) != 0x80U) return 0;
    }
    const bool overlong = (lead == 0xE0 && byte(1) < 0xA0) || (lead == 0xF0 && byte(1) < 0x90);
    const bool no_character = (lead == 0xED && byte(1) >= 0xA0) || (lead == 0xF4 && byte(1) >= 0x90);
    return overlong || no_character ? 0 : size;
}

Result<std::string> decode_text(std::string bytes) {
    if (bytes.starts_with("\x1F\x8B") || bytes.starts_with("PK\x03\x04"))
        return fail("it is compressed. Unpack it first.");
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF")) return fail("it is a picture, not JSON.");
    Result<std::string> text = as_utf8(std::move(bytes));
    if (!text) return text;
    std::size_t marks = 0;
    while (std::string_view(*text).substr(marks).starts_with("\xEF\xBB\xBF")) marks += 3;
    text->erase(0, marks);

    const std::string_view all = *text;
    for (std::size_t at = 0; at < all.size();) {
        const std::size_t size = all[at] > 0 && all[at] < 0x7F ? 1 : utf8_length(all.substr(at));
        if (size == 0 || all[at] == 0) {
            const std::string_view before = all.substr(0, at);
            return fail(fmt::format("line {}: byte 0x{:02X} is not UTF-8 text. Save the file as UTF-8.",
                                    std::count(before.begin(), before.end(), '\n') + 1,
                                    static_cast<unsigned char>(all[at])));
        }
        at += size;
    }
    return text;
}

}  // namespace apsis
