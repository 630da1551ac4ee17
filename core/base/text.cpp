#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

namespace apsis {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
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
    if (number == 0) return "0";
    std::array<char, 48> buffer{};
    const bool plain = std::abs(number) >= 1e-6 && std::abs(number) < 1e15;
    const auto written = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {buffer.data(), written.ptr};
}

std::string number_text(double number, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return number_text(std::abs(number) < 1e12 ? std::round(number * scale) / scale : number);
}

std::optional<double> parse_number(std::string_view text) {
    constexpr std::string_view typographic_minus = "−";
    std::string clean(trimmed(text));
    if (clean.starts_with(typographic_minus)) clean.replace(0, typographic_minus.size(), 1, '-');
    std::replace(clean.begin(), clean.end(), ',', '.');
    double number = 0;
    const char* end = clean.data() + clean.size();
    const auto read = std::from_chars(clean.data() + (clean.starts_with('+') ? 1 : 0), end, number);
    if (read.ec != std::errc{} || read.ptr != end || !std::isfinite(number)) return std::nullopt;
    return number;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string folded(std::string_view text) {
    std::string lower = lower_case(text);
    for (std::size_t i = 0; i + 1 < lower.size(); ++i) {
        const unsigned lead = static_cast<unsigned char>(lower[i]);
        if ((lead & 0xE0U) != 0xC0U) continue;
        unsigned c = (lead & 0x1FU) << 6U | (static_cast<unsigned char>(lower[i + 1]) & 0x3FU);
        const auto within = [c](unsigned first, unsigned last) { return c >= first && c <= last; };
        if ((within(0xC0, 0xDE) && c != 0xD7) || within(0x391, 0x3AB) || within(0x410, 0x42F)) {
            c += 0x20;
        } else if (within(0x400, 0x40F)) {
            c += 0x50;
        } else if (within(0x100, 0x137) || within(0x14A, 0x177)) {
            c |= 1U;
        } else if (within(0x139, 0x148) || within(0x179, 0x17E)) {
            c += c & 1U;
        }
        lower[i] = static_cast<char>(0xC0U | c >> 6U);
        lower[++i] = static_cast<char>(0x80U | (c & 0x3FU));
    }
    return lower;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string in_quotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 120);
    const auto inside_character = [&] { return (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U; };
    while (length > 0 && length < text.size() && inside_character()) --length;
    std::string shown(text.substr(0, length));
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char c) { return c < 0x20; }, ' ');
    return fmt::format("\"{}{}\"", shown, length < text.size() ? "…" : "");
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
    if (typed.size() > 64) return {};
    const std::string wanted = lower_case(trimmed(typed));
    std::size_t least = wanted.size() <= 4 ? 2 : 3;
    std::optional<std::string_view> best;
    for (const std::string_view name : names) {
        if (name.size() > 64) continue;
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
