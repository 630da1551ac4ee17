#pragma once

#include <imgui.h>

#include "apsis/color.h"
#include "apsis/vec2.h"

/// Our vectors and colours as ImGui's, and back.
namespace apsis::ui {

inline ImVec2 im(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

inline Vec2 vec(ImVec2 v) {
    return {v.x, v.y};
}

inline ImU32 packed(Color c) {
    return IM_COL32(c.r, c.g, c.b, c.a);
}

}  // namespace apsis::ui
