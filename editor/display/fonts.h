#pragma once

#include <span>
#include <string>

#include "editor/image/image.h"

namespace apsis {

enum class Face { regular, semibold, icons };

/// The font's file, which the build embeds.
std::span<const char> font_file(Face face);

/// White text on a clear ground, each line centred and `line_height` px high. It is cut off at 4,096 px a side.
Image render_text(const std::string& text, int line_height);

}  // namespace apsis
