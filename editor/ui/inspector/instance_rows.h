#pragma once

#include "editor/ui/widgets/ui.h"

/// What the inspector shows of an instance and of its parts.
namespace apsis::ui {

/// Under the title: the way to an instance's prefab, or to a part's instance. Nothing for another entity.
void instance_heading_rows(Ui& ui, const Entity& entity);

/// An instance's parts, or a part's overrides. They come after the fields, so that no field moves while it is dragged.
void instance_list_rows(Ui& ui, const Entity& entity);

/// Marks the rows from `top` down to the cursor, if the entity is a part that overrides the field.
void mark_if_overridden(Ui& ui, const Entity& entity, std::string_view key, double top);

}  // namespace apsis::ui
