#pragma once

#include "core/level/kinds/actors.h"
#include "core/level/kinds/course.h"
#include "core/level/kinds/gravity.h"
#include "core/level/kinds/instance.h"
#include "core/level/kinds/mechanisms.h"
#include "core/level/kinds/scenery.h"
#include "core/level/kinds/terrain.h"

/// What an entity can be. Each family has its structs in kinds/FAMILY.h, and their fields and traits in
/// kinds/FAMILY_table.cpp. The structs' initialisers are the file format's defaults, which files leave out: changing
/// one needs a migration.
namespace apsis {

/// A kind that this version does not know. Its fields are kept in the entity's extras.
struct UnknownKind {
    std::string name;
    bool operator==(const UnknownKind&) const = default;
};

using AllKinds = decltype(CourseKinds{} + GravityKinds{} + TerrainKinds{} + MechanismKinds{} + ActorKinds{} +
                          SceneryKinds{} + InstanceKinds{} + KindList<UnknownKind>{});
using Kind = AllKinds::Variant;

}  // namespace apsis
