#pragma once

#include "core/level/typing.h"
#include "core/scene/look_table.h"

/// What an entity's type adds to its look.
namespace apsis {

/// The type's picture, where the entity is at this moment. Nothing if it has none, if the entity has one of its own,
/// or if the entity is an outline with no box or disc to hold it.
std::optional<Picture> type_picture_of(const Subject& subject);

/// The shape of a marker of that type, or of a plain one if it is null.
void draw_marker_shape(Shapes& shapes, const Entity& marker, const EntityType* type);

}  // namespace apsis
