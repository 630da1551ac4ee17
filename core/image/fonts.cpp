#include "core/image/fonts.h"

#include <algorithm>
#include <cmath>
#include <vector>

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

constexpr int largest_side = 4096;

struct Glyph {
    int character;
    float x;
};

struct TextLine {
    std::vector<Glyph> glyphs;
    float width = 0;
};

/// The text is valid UTF-8.
int take_character(const std::string& text, std::size_t& at) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    unsigned character = lead < 0x80 ? lead : lead & (lead < 0xE0 ? 0x1FU : 0x0FU);
    while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U) {
        character = character << 6U | (static_cast<unsigned char>(text[at++]) & 0x3FU);
    }
    return static_cast<int>(character & 0x1FFFFFU);
}

stbtt_fontinfo world_font() {
    stbtt_fontinfo font{};
    stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(font_file(Face::semibold).data()), 0);
    return font;
}

std::vector<TextLine> laid_out(const std::string& text, const stbtt_fontinfo& font, int line_height) {
    const float scale = stbtt_ScaleForPixelHeight(&font, static_cast<float>(line_height));
    std::vector<TextLine> lines(1);
    for (std::size_t at = 0; at < text.size() && std::ssize(lines) * line_height <= largest_side;) {
        const int character = take_character(text, at);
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
    Image image(std::min(static_cast<int>(widest) + 8, largest_side), static_cast<int>(lines.size()) * line_height);
    for (std::size_t i = 0; i < image.rgba.size(); ++i) image.rgba[i] = i % 4 == 3 ? 0 : 255;
    int baseline = line_height * 4 / 5;
    for (const TextLine& line : lines) {
        const float left = (static_cast<float>(image.width) - line.width) / 2;
        for (const Glyph& glyph : line.glyphs)
            stamp(image, font, scale, glyph.character, static_cast<int>(std::lround(left + glyph.x)), baseline);
        baseline += line_height;
    }
    return image;
}

}  // namespace apsis
