#pragma once

#include <string>
#include <string_view>

#include "apsis/box.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/imgui_types.h"
#include "editor/ui/widgets/theme.h"

/// Drawing into the current ImGui window. All of a user's text goes through here, so that none is ever read as a format
/// string or as a widget's id.
namespace apsis::ui {

inline Box box_at(Vec2 corner, Vec2 size) {
    return {corner, corner + size};
}

enum class Align { left, centre, right };

void paint_box(const Box& box, Color color, double corner = 0);
void paint_frame(const Box& box, Color color, double corner, double width = 1);
void paint_disc(Vec2 centre, double radius, Color color);
void paint_diamond(Vec2 centre, double radius, Color color);
void paint_line(const Points& points, Color color, double width = 1);

double text_width(const shim::Font& font, std::string_view text);
/// One line, centred from top to bottom of the box, and cut short with an ellipsis if it does not fit.
void paint_text(const shim::Font& font, const Box& box, std::string_view text, Color color, Align align = Align::left);
void paint_icon(const shim::Font& font, Vec2 centre, Icon icon, Color color);

/// A wrapped paragraph, which takes its place in the layout.
void paragraph(std::string_view text, Color color, double width);

}  // namespace apsis::ui
