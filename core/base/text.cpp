#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "core/base/unicode.h"

namespace apsis {
namespace {

// Between these, a number is written with no exponent.
constexpr double least_plain_number = 1e-6;
constexpr double most_plain_number = 1e15;
/// A larger number has no decimals to speak of, and scaling it up to round it could overflow.
constexpr double most_rounded_number = 1e12;

/// In characters.
constexpr std::size_t longest_quote = 120;
/// In bytes. Comparing takes the product of two lengths, and nothing longer is a name that was typed.
constexpr std::size_t longest_near_name = 64;

/// A run of capitals in Unicode, each of which is a fixed way before its small letter.
struct Capitals {
    char32_t first;
    char32_t last;
    char32_t to_small;  ///< Where this is 1, capitals and small letters take turns.
};

constexpr std::array<Capitals, 10> capitals{{
    {U'A', U'Z', 0x20},
    {U'À', U'Ö', 0x20},
    {U'Ø', U'Þ', 0x20},
    {U'Ā', U'Ķ', 1},
    {U'Ĺ', U'Ň', 1},
    {U'Ŋ', U'Ŷ', 1},
    {U'Ź', U'Ž', 1},
    {U'Α', U'Ϋ', 0x20},
    {U'Ѐ', U'Џ', 0x50},
    {U'А', U'Я', 0x20},
}};

char32_t small_letter(char32_t letter) {
    for (const Capitals& run : capitals) {
        if (letter < run.first || letter > run.last) continue;
        const bool is_small_already = run.to_small == 1 && (letter - run.first) % 2 == 1;
        return is_small_already ? letter : letter + run.to_small;
    }
    return letter;
}

/// Most numbers in a level are whole thousandths, and those are written far faster as integers. The text is the
/// shortest, since no two decimals of up to 15 digits read as the same double.
std::optional<std::string> thousandths_text(double number) {
    constexpr std::int64_t thousand = 1000;
    const double size = std::abs(number);
    if (!(size < most_rounded_number)) return std::nullopt;
    const std::int64_t thousandths = std::llrint(size * thousand);
    if (static_cast<double>(thousandths) / thousand != size) return std::nullopt;

    std::array<char, 32> buffer{};
    char* end = buffer.data();
    if (number < 0) *end++ = '-';
    end = std::to_chars(end, buffer.data() + buffer.size(), thousandths / thousand).ptr;
    std::int64_t decimals = thousandths % thousand;
    if (decimals != 0) *end++ = '.';
    while (decimals != 0) {
        *end++ = static_cast<char>('0' + decimals * 10 / thousand);
        decimals = decimals * 10 % thousand;
    }
    return std::string(buffer.data(), end);
}

/// Nothing unless all of the text is one number that a double can hold.
std::optional<double> decimal_number(const std::string& text) {
    const char* end = text.data() + text.size();
#ifdef __cpp_lib_to_chars
    double number = 0;
    const auto read = std::from_chars(text.data(), end, number);
    if (read.ec != std::errc{} || read.ptr != end) return std::nullopt;
#else
    // Emscripten's from_chars takes no double. strtod takes more than that would: spaces, a plus and hexadecimals.
    if (text.empty() || text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string::npos)
        return std::nullopt;
    char* read_to = nullptr;
    errno = 0;
    const double number = std::strtod(text.c_str(), &read_to);
    const bool is_too_small = errno == ERANGE && number == 0;
    if (read_to != end || is_too_small) return std::nullopt;
#endif
    return number;
}

/// Levenshtein's: how many letters must be added, removed or replaced.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0];
        ++row[0];
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string number_text(double number) {
    std::optional<std::string> quick = thousandths_text(number);
    if (quick) return std::move(*quick);
    std::array<char, 48> buffer{};
    const bool plain = std::abs(number) >= least_plain_number && std::abs(number) < most_plain_number;
    const auto written = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {buffer.data(), written.ptr};
}

std::string number_text(double number, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return number_text(std::abs(number) < most_rounded_number ? std::round(number * scale) / scale : number);
}

std::optional<double> parse_number(std::string_view text) {
    constexpr std::string_view typographic_minus = "−";
    std::string clean(trimmed(text));
    if (clean.starts_with(typographic_minus)) clean.replace(0, typographic_minus.size(), 1, '-');
    std::replace(clean.begin(), clean.end(), ',', '.');
    if (clean.starts_with('+')) clean.erase(0, 1);
    const std::optional<double> number = decimal_number(clean);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string folded(std::string_view text) {
    std::u32string letters = characters_of(text);
    for (char32_t& letter : letters) letter = small_letter(letter);
    return to_utf8(letters).value();
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t most_bytes_in_character = 4;
    std::u32string shown = characters_of(text.substr(0, (longest_quote + 1) * most_bytes_in_character));
    if (shown.size() > longest_quote) shown = shown.substr(0, longest_quote) + U'…';
    for (char32_t& character : shown) character = std::max(character, U' ');
    return fmt::format("\"{}\"", to_utf8(shown).value());
}

std::string escaped_for_json(std::string_view text) {
    std::string json;
    // A file's name need not be UTF-8, but what is written must read back.
    for (const char c : valid_utf8(text)) {
        if (c == '"' || c == '\\') {
            json += {'\\', c};
        } else if (c == '\n') {
            json += "\\n";
        } else if (static_cast<unsigned char>(c) < ' ') {
            json += fmt::format("\\u{:04x}", static_cast<int>(c));
        } else {
            json += c;
        }
    }
    return json;
}

std::string unused_name(const std::string& name, const std::function<bool(const std::string&)>& is_taken, char gap) {
    std::string tried = name;
    for (int n = 2; is_taken(tried); ++n) tried = name + gap + std::to_string(n);
    return tried;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string one_of(std::span<const std::string_view> names) {
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) list += i + 1 == names.size() ? " or " : ", ";
        list += names[i];
    }
    return list;
}

std::optional<std::string_view> near_name(std::string_view typed, std::span<const std::string_view> names) {
    if (typed.size() > longest_near_name) return {};
    const std::string wanted = lower_case(trimmed(typed));
    // Two slips would turn a short name into almost any other.
    constexpr std::size_t short_name = 4;
    const std::size_t most_slips = wanted.size() <= short_name ? 1 : 2;
    std::size_t least = most_slips + 1;
    std::optional<std::string_view> best;
    for (const std::string_view name : names) {
        if (name.size() > longest_near_name) continue;
        const std::size_t distance = edit_distance(wanted, lower_case(name));
        if (distance < least) {
            least = distance;
            best = name;
        }
    }
    return best;
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> names) {
    const std::optional<std::string_view> best = near_name(typed, names);
    return best ? fmt::format(" Did you mean {}?", in_quotes(*best)) : std::string();
}

}  // namespace apsis
