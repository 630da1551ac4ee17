#pragma once

#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {

/// The menu for a field that names a skin, a style, a tile set or an animation.
void art_name_editor(const FieldEditor& e, const std::string& current);

}  // namespace apsis::ui
