#pragma once

#include "core/level/types.h"
#include "editor/ui/widgets/ui.h"

/// The two columns of the Types panel in which a type is defined.
namespace apsis::ui {

/// Its name and look, the kind that it extends, and its defaults for that kind's fields.
void type_definition_rows(Ui& ui, const EntityType& type);

/// Its fields, of which the chosen one is open.
void field_definition_rows(Ui& ui, const EntityType& type);

}  // namespace apsis::ui
