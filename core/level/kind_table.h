#pragma once

#include <functional>
#include <span>

#include "core/level/kind_info.h"
#include "core/level/kind_set.h"

/// The table of kinds, which is put together from the families in kinds/.
namespace apsis {

/// The kinds that this version knows, in the order of the Kind variant.
std::span<const KindInfo> known_kinds();

/// For an unknown kind, it has only the fields that all entities have.
const KindInfo& info_of(const Kind& kind);

/// An entity of the kind that a file names, with every default. The kind may be unknown.
Entity blank_of_kind(const std::string& key);

/// Whether play leaves it out of the picture, by its kind or by its fields.
bool shows_only_in_editor(const Entity& entity);

KindSet kinds_where(const std::function<bool(const KindInfo&)>& test);

/// The kinds that have a trait, as in `kinds_with(&KindInfo::slides)`.
KindSet kinds_with(bool KindInfo::*trait);
/// The kinds that have it, or may have it: ask each entity too.
KindSet kinds_with(Trait<bool> KindInfo::*trait);

}  // namespace apsis
