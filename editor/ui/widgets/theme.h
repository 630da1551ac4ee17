#pragma once

#include <vector>

#include "apsis/color.h"
#include "editor/ui/widgets/shim.h"

namespace apsis::ui {
namespace colors {

constexpr Color panel = rgb(0x1b1d27);
constexpr Color sunken = rgb(0x13151c);
constexpr Color raised = rgb(0x2a2d3b);
constexpr Color hovered = rgb(0x343849);
constexpr Color border = rgb(0x2b2e3c);
constexpr Color chosen = rgb(0x2b3d63);
constexpr Color text = rgb(0xdfe3ee);
constexpr Color dim = rgb(0x8d93a8);
constexpr Color faint = rgb(0x565b70);
constexpr Color accent = rgb(0x6ea8fe);
constexpr Color good = rgb(0x5fd9a0);
constexpr Color caution = rgb(0xffb454);
constexpr Color bad = rgb(0xff6b7a);

}  // namespace colors

/// The fonts, and the look of ImGui's own widgets. Make it once, before the first frame.
struct Theme {
    explicit Theme(double scale);
    Theme(const Theme&) = delete;
    Theme& operator=(const Theme&) = delete;

    std::vector<ImWchar> icon_ranges;
    shim::Font body;
    shim::Font small;
    shim::Font strong;
    shim::Font tiny;     ///< For ASCII only.
    shim::Font caption;  ///< Small and strong, for ASCII only.
    shim::Font figure;   ///< Large, for ASCII only.
    shim::Font icons;
    shim::Font large_icons;
};

}  // namespace apsis::ui
