#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// Text is UTF-8 everywhere. These are the ways between that and characters.
namespace apsis {

constexpr char32_t replacement_character = 0xFFFD;

/// The offset of the first byte that is not UTF-8, if there is one.
std::optional<std::size_t> first_invalid_byte(std::string_view text);

/// The text with a stand-in for whatever in it is not UTF-8.
std::string valid_utf8(std::string_view text, char32_t stand_in = replacement_character);

/// What is not UTF-8 becomes the stand-in.
std::u32string characters_of(std::string_view text, char32_t stand_in = replacement_character);

/// Nothing if the units are not valid UTF-16, or UTF-32.
std::optional<std::string> to_utf8(std::u16string_view units);
std::optional<std::string> to_utf8(std::u32string_view units);

}  // namespace apsis
