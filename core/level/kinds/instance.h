#pragma once

#include <string>
#include <vector>

#include "apsis/box.h"
#include "core/base/shared_value.h"
#include "core/level/kinds/kind_list.h"

/// A prefab, placed in a level. core/level/parts.h makes its entities.
namespace apsis {

struct Entity;

/// How one part of an instance differs from the prefab's. Its shape is in the prefab's space, but the entities, files,
/// layers and sprites that it names are those of the instance's level.
struct Override {
    /// It has the part's id in the prefab, its kind, and the fields in `keys`. All its properties and extras count.
    SharedValue<Entity> values;
    Names keys;                ///< Sorted.
    Names without_properties;  ///< Those of the prefab's that the part does not have. Sorted.

    bool operator==(const Override&) const = default;
};

struct Instance {
    std::string prefab;
    bool flipped = false;
    double scale = 1;
    Names removed;                    ///< The ids in the prefab of the parts that it goes without.
    std::vector<Override> overrides;  ///< In order of id.
    Box extent;                       ///< Of its parts, in the prefab's space. It is not saved.

    bool operator==(const Instance&) const = default;
};

using InstanceKinds = KindList<Instance>;

}  // namespace apsis
