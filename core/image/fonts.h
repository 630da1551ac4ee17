#pragma once

#include <span>
#include <string>

#include "core/image/image.h"

namespace apsis {

enum class Face { regular, semibold, icons };

/// The font's file, which the build embeds.
std::span<const char> font_file(Face face);

/// The width of the widest line, in the units of `line_height`.
double text_width(const std::string& text, double line_height);

/// White text on a clear ground, each line centred and `line_height` px high. It is cut off at 4,096 px a side.
Image render_text(const std::string& text, int line_height);

}  // namespace apsis
