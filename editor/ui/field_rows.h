#pragma once

#include "core/level/field.h"
#include "editor/ui/widgets.h"
#include "editor/workspace/edit_commands.h"

/// The inspector's rows, made from the field tables.
namespace apsis::ui {

using ApplyValue = std::function<void(Workspace&, const Value&)>;

/// Lays out a labelled row, and returns the box for its editor. Call `end_row` after the editor.
Box begin_row(Ui& ui, std::string_view label, std::string_view help, std::string_view unit = {});
void end_row(const Box& editor);

/// A rule across the panel, and a heading.
void section(Ui& ui, std::string_view title);

/// `prefix` and the field's key name the editor.
void field_row(Ui& ui, const std::string& prefix, const FieldInfo& field, const Value& value, const ApplyValue& apply);

/// "Inverse square" for `inverse_square`.
std::string choice_label(std::string_view choice);

/// The row of a field that names entities, a layer, a sprite or a picture.
void reference_editor(Ui& ui, const std::string& name, const Box& box, const FieldInfo& field, const Value& value,
                      const ApplyValue& apply);

/// The row of a field of the level's settings. `owner` picks, from the settings, the struct that the field is in.
template <class Owner, class Pick>
void settings_row(Ui& ui, const std::string& prefix, const Field<Owner>& field, Pick owner) {
    field_row(ui, prefix, field, field.get(owner(ui.work.document.level().settings())),
              [&field, owner](Workspace& w, const Value& value) {
                  edit_settings(w, field.label, [&](Settings& settings) { assign(owner(settings), field, value); });
              });
}

}  // namespace apsis::ui
