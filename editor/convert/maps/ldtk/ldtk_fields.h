#pragma once

#include "editor/convert/maps/ldtk/ldtk_project.h"

namespace apsis::ldtk {

/// What a field's `__type` says.
struct FieldSort {
    std::string name;               ///< Without "Array<>".
    std::optional<ValueType> type;  ///< Nothing if we have no such sort.
    bool is_list = false;
    std::string enum_name;
};

FieldSort sort_of(Node field);

/// How many px one of the field's units is: a cell for a radius that is given in cells, and otherwise 1.
double unit_of(Node definition, double grid);

/// The grid that the points and the radii of an entity or a level count in.
struct FieldGrid {
    Vec2 origin;
    double cell = usual_grid;
};

/// Adds the values of an entity's or a level's fields. `owner` is what the report calls it.
void add_fields(Properties& properties, Node fields, const std::string& owner, const FieldGrid& grid, Project& project);

/// Names a field of a sort that we do not have.
void drop_field(const std::string& name, const std::string& owner, const FieldSort& sort, Project& project);

}  // namespace apsis::ldtk
