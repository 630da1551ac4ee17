#include "core/image/fonts.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/unicode.h"

// A private copy, since a packaged ImGui may bring one of another version.
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

// NOLINTBEGIN(modernize-avoid-c-arrays)
extern "C" {
extern const char apsis_font_regular[], apsis_font_semibold[], apsis_font_icons[];
extern const std::size_t apsis_font_regular_size, apsis_font_semibold_size, apsis_font_icons_size;
}
// NOLINTEND(modernize-avoid-c-arrays)

namespace apsis {
namespace {

/// In px. Every OpenGL that Apsis runs on takes a texture of this size.
constexpr int largest_side = 4096;
/// In px, for the ink of glyphs that reach past their advance.
constexpr int spare_width = 8;

struct Glyph {
    int character;
    float x;
};

struct TextLine {
    std::vector<Glyph> glyphs;
    float width = 0;
};

stbtt_fontinfo world_font() {
    stbtt_fontinfo font{};
    stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(font_file(Face::semibold).data()), 0);
    return font;
}

std::vector<TextLine> laid_out(const std::string& text, const stbtt_fontinfo& font, int line_height) {
    const float scale = stbtt_ScaleForPixelHeight(&font, static_cast<float>(line_height));
    std::vector<TextLine> lines(1);
    for (const char32_t code_point : characters_of(text)) {
        if (std::ssize(lines) * line_height > largest_side) break;
        const auto character = static_cast<int>(code_point);
        if (character == '\n') lines.emplace_back();
        if (character < ' ' || lines.back().width > largest_side) continue;
        int advance = 0;
        stbtt_GetCodepointHMetrics(&font, character, &advance, nullptr);
        lines.back().glyphs.push_back({character, lines.back().width});
        lines.back().width += static_cast<float>(advance) * scale;
    }
    return lines;
}

void stamp(Image& image, const stbtt_fontinfo& font, float scale, int character, int x, int baseline) {
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    unsigned char* ink = stbtt_GetCodepointBitmap(&font, scale, scale, character, &width, &height, &left, &top);
    for (int row = std::max(0, -baseline - top); row < std::min(height, image.height - baseline - top); ++row) {
        for (int column = std::max(0, -x - left); column < std::min(width, image.width - x - left); ++column) {
            std::uint8_t& alpha = image.pixel(x + left + column, baseline + top + row)[3];
            alpha = std::max(alpha, ink[row * width + column]);
        }
    }
    stbtt_FreeBitmap(ink, nullptr);
}

}  // namespace

std::span<const char> font_file(Face face) {
    if (face == Face::regular) return {apsis_font_regular, apsis_font_regular_size};
    if (face == Face::semibold) return {apsis_font_semibold, apsis_font_semibold_size};
    return {apsis_font_icons, apsis_font_icons_size};
}

double text_width(const std::string& text, double line_height) {
    constexpr int measured_at = 32;
    return std::ranges::max(laid_out(text, world_font(), measured_at), {}, &TextLine::width).width * line_height /
           measured_at;
}

Image render_text(const std::string& text, int line_height) {
    const stbtt_fontinfo font = world_font();
    const float scale = stbtt_ScaleForPixelHeight(&font, static_cast<float>(line_height));
    const std::vector<TextLine> lines = laid_out(text, font, line_height);
    const float widest = std::ranges::max(lines, {}, &TextLine::width).width;
    Image image(std::min(static_cast<int>(widest) + spare_width, largest_side),
                static_cast<int>(lines.size()) * line_height);
    for (std::size_t at = 0; at < image.rgba.size(); at += 4)
        std::fill_n(&image.rgba[at], 3, 255);  // White, and clear.
    int baseline = line_height * 4 / 5;        // The last fifth of a line is for descenders.
    for (const TextLine& line : lines) {
        const float left = (static_cast<float>(image.width) - line.width) / 2;
        for (const Glyph& glyph : line.glyphs)
            stamp(image, font, scale, glyph.character, static_cast<int>(std::lround(left + glyph.x)), baseline);
        baseline += line_height;
    }
    return image;
}

}  // namespace apsis
