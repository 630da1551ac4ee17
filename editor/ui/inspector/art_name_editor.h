#pragma once

#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {

/// The menu for a field that names a skin, a style, a tile set or an animation.
void art_name_editor(const FieldEditor& e, const std::string& current);
/// The same, with the tags that it may name instead of an animation.
void art_name_editor(const FieldEditor& e, const std::string& current, const Names& tags);

Names tags_of_picture(const EditorState& state, const std::string& picture);

}  // namespace apsis::ui
