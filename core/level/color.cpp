#include "apsis/color.h"

#include <fmt/core.h>

#include <charconv>

namespace apsis {

std::optional<Color> parse_color(std::string_view text) {
    if (text.size() != 7 || text.front() != '#') return std::nullopt;
    std::uint32_t code = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, code, 16).ptr != end) return std::nullopt;
    return rgb(code);
}

std::string color_text(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

}  // namespace apsis
