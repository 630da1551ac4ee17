#pragma once

#include "core/level/types.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {

/// Changes the value of one of a type's fields, in whatever the rows stand for.
using ChangeItems = std::function<void(EditorState&, const std::function<void(FieldItems&)>&)>;

/// What the rows of such a value show: an entity's, or the field's default.
struct TypedValue {
    std::string name;  ///< Of its widgets.
    std::string label;
    const TypeField& field;
    FieldItems items;  ///< Exactly one, unless the field is a list.
    ChangeItems change;
    bool is_mixed = false;
};

/// One row, and for a list a row more for each item.
void typed_value_rows(Ui& ui, const TypedValue& value);

/// "Whole number".
std::string_view value_type_label(ValueType type);

/// A type's picture, or else its icon, in a square.
void paint_type_badge(Ui& ui, const Box& square, const EntityType& type);
/// A row of a list or a menu.
Row row_of_type(const EntityType& type, bool selected);

}  // namespace apsis::ui
