#pragma once

#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {

/// The menu for a field that names a skin, a style, a tile set or an animation.
void art_name_editor(const FieldEditor& e, const std::string& current);
/// The same, with the tags that it may name instead of an animation.
void art_name_editor(const FieldEditor& e, const std::string& current, const Names& tags);

/// A menu of names, each of which is switched by a click.
struct NamesMenu {
    std::string widget;
    Names chosen;
    Names offered;  ///< Those that are chosen are offered too.
    std::string if_none_chosen;
    std::string if_none_offered;
};

/// Gives what is chosen after a click.
std::optional<Names> names_menu(Ui& ui, const Box& box, NamesMenu menu);
/// For a field that lists tile sets, or options of their rules.
void art_names_editor(const FieldEditor& e, const Names& current);

Names tags_of_picture(const EditorState& state, const std::string& picture);

}  // namespace apsis::ui
