#pragma once

#include "core/level/prefab.h"
#include "editor/document/history.h"

/// Making instances, taking them apart, and giving up their overrides.
namespace apsis {

/// A clip of one instance, at the origin. `path` is absolute.
Level clip_of_instance(const std::string& path, SharedValue<Prefab> prefab);

/// A prefab that is cut from a level, and where its origin lay there.
struct CutPrefab {
    Level level;
    Vec2 origin;
};

/// The selection, with no wire or link that leads out of it. The middle of its lower edge is the origin.
CutPrefab prefab_from_selection(const Level& level, const Selection& selection);

/// Puts an instance of what `prefab_from_selection` gave, as its file now has it, in the selection's place. The level
/// plays as before: what led to those entities leads to the parts, and their links that lead out are overrides.
void replace_with_instance(Edit& edit, const std::string& path, SharedValue<Prefab> prefab, Vec2 origin);

/// Whether it is an instance whose prefab is whole.
bool can_unpack(const Entity& entity, const Settings& settings);

/// Gives the level the parts of each selected instance as its own, and selects them. An instance that the prefab holds
/// stays an instance.
void unpack_selection(Edit& edit);

/// Some of an instance's differences from its prefab.
struct OverrideScope {
    std::string instance;
    std::string part;        ///< Its id in the prefab; empty for all, with those that are removed.
    std::string difference;  ///< See overrides.h; empty for all of the part's.

    bool covers(const std::string& id) const { return part.empty() || part == id; }
    bool covers(const std::string& id, const std::string& of) const {
        return covers(id) && (difference.empty() || difference == of);
    }
};

/// All of an instance's, or all of a part's.
OverrideScope scope_of(const Entity& instance_or_part);

/// How many differences there are in it. A removed part is one.
std::size_t count_overrides(const Level& level, const OverrideScope& scope);

/// Makes those follow the prefab again.
void revert_overrides(Level& level, const OverrideScope& scope);

}  // namespace apsis
