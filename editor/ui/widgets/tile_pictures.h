#pragma once

#include "editor/ui/widgets/ui.h"

/// Painting tiles, and their names.
namespace apsis::ui {

/// Its picture as large as fits the box, or its terrain's, or else its colour. Its picture's path is absolute.
void paint_face(Ui& ui, const Box& box, const TileFace& face);

/// Text that takes as many lines as it needs, and no place in the layout.
double wrapped_height(const shim::Font& font, std::string_view text, double width);
void paint_wrapped(const shim::Font& font, Vec2 corner, std::string_view text, Color color, double width);

}  // namespace apsis::ui
