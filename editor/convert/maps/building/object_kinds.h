#pragma once

#include "editor/convert/maps/foreign_map.h"

/// What another tool's objects become.
namespace apsis {

/// The object as one of `import_kinds` but the first and those of ground, or as "decor" or "sign". It has no id, layer
/// or properties yet.
Entity entity_for(const ForeignObject& object, std::string_view kind, const Player& player);

/// Solids that cover the rings, merged and untangled.
std::vector<Entity> solids_for(const PointLists& rings, bool unseen);

/// A polyline, or the outline of another shape, as ground that has no thickness. Nothing if it has no length.
std::vector<Entity> line_for(const ForeignObject& object, bool unseen);

/// To a hundredth of a pixel.
Vec2 to_hundredths(Vec2 point);

}  // namespace apsis
