#pragma once

#include "core/base/result.h"
#include "editor/document/history.h"

/// Changing who is whose child. None of it moves anything, or makes a level faulty.
namespace apsis {

/// Sets the entities' own `parent`; an empty id releases them. It fails, with the reason, if that would make a ring, or
/// put ground on something that roams.
Result<> change_parent(Level& level, const Selection& children, const std::string& parent);

/// The same as a designer means it: each family goes whole, and keeps its own spin or orbit.
Result<> make_children(Level& level, const Selection& selection, const std::string& parent);

/// Each goes with its own movers, unless those are all that carries it.
void release_from_parents(Level& level, const Selection& selection);

/// Says which of the selection have a parent that they did not have `before`, or have lost theirs. Empty if none do.
std::string news_of_parents(const Level& before, const Level& after, const Selection& selection);

}  // namespace apsis
