#pragma once

#include "editor/convert/maps/foreign_map.h"

/// An entity as an object in Tiled, and back. The object carries the whole entity in its property `apsis`, since Tiled
/// rounds numbers. On the way back, only what differs from the object that the entity would make is taken as an edit.
namespace apsis {

/// The properties by which an export is known again.
namespace tag {
constexpr const char* whole = "apsis";            ///< Of the map, an object or a tile layer: what Apsis had.
constexpr const char* layer = "apsis_layer";      ///< Of a layer: the id of Apsis's.
constexpr const char* preview = "apsis_preview";  ///< Of a layer that only shows how the level looks.
constexpr const char* tiles = "apsis_tiles";      ///< Of a tileset, or a layer of stacked tiles: whose they are.
constexpr const char* pictures = "apsis_pictures";
constexpr const char* origin_x = "apsis_origin_x";
constexpr const char* origin_y = "apsis_origin_y";
}  // namespace tag

inline bool is_own(const ForeignLayer& layer) {
    return property_named(layer.properties, tag::layer) != nullptr;
}

inline bool is_preview(const ForeignLayer& layer) {
    return property_named(layer.properties, tag::preview) != nullptr;
}

/// It is in the level's coordinates, and its references hold entities' ids.
ForeignObject object_of(const Entity& entity, const Settings& settings);
/// A blank of the kind that the object's type is the key of, if it is one.
const Entity* kind_meant(const ForeignObject& object);
/// The entity with the edits that the object shows. `origin` is where the map's corner is in the level. What cannot be
/// used goes into `dropped`.
Entity with_edits(Entity entity, const ForeignObject& object, Vec2 origin, const Settings& settings, Notes& dropped);

/// The same for what is not placed: fields and custom properties as flat, plainly typed properties.
Properties flat_properties(const Entity& entity, const Settings& settings);
Properties flat_properties(const Settings& settings);
void take_flat_edits(Entity& entity, const Properties& edited, const Settings& settings, Notes& dropped);
void take_flat_edits(Settings& settings, const Properties& edited, Notes& dropped);

/// Whether two numbers are the same to the six digits that Tiled keeps. `size` is that of the numbers that were
/// rounded.
bool same_to_tiled(double a, double b, double size = 0);

}  // namespace apsis
