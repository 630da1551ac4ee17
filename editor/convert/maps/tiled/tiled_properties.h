#pragma once

#include "editor/convert/maps/tiled/tiled_reading.h"

/// Tiled's properties as ours, which are flat: a class's members are `a.b`, and a list's items `a.0`.
namespace apsis {

struct FlatValue {
    Property property;
    const TiledEnum* choices = nullptr;
    bool is_in_list = false;
};

/// A value replaces all of an earlier one with its name, as a list does a template's. The members that a class's value
/// leaves out have their defaults.
std::vector<FlatValue> flat_values(TiledReading& reading, const TiledValues& values);
Properties properties_from(TiledReading& reading, const TiledValues& values);

void lay_over(TiledValues& under, const TiledValues& over);
/// None if the project has no such class.
TiledValues class_defaults(const TiledReading& reading, const std::string& name);
/// The own properties of a map, a layer or a tileset, over the defaults of its class.
TiledValues values_with_defaults(const TiledReading& reading, const ForeignFile& file, Node owner);

}  // namespace apsis
