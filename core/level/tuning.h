#pragma once

#include "core/level/level.h"

/// A level's tuning is its shared player file's, but for the fields that the level overrides. Keys are the player's,
/// and `jump.height` for the jump's.
namespace apsis {

/// Lays the level's overrides over another shared tuning.
void rebase_player(Settings& settings, Player tuning);

/// Makes a field follow the shared file again.
void drop_override(Settings& settings, std::string_view key);

/// Records each field in which the player differs from `before`: in the shared tuning if `shared` is set and the level
/// does not override it, and otherwise as an override. It does nothing for a level with no shared file.
void record_tuning(Settings& settings, const Player& before, bool shared);

}  // namespace apsis
