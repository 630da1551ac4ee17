#pragma once

#include <functional>

#include "core/level/field.h"

/// A level's tuning is its shared player file's, but for the fields that the level overrides. Keys are the player's,
/// and `jump.height` for the jump's.
namespace apsis {

constexpr std::string_view jump_prefix = "jump.";

/// A field of the player or of its jump.
struct TuningField {
    std::string key;
    const FieldInfo* info = nullptr;
    std::function<Value(const Player&)> get;
    std::function<void(Player&, Value)> set;
};

/// The player's, and then the jump's.
std::span<const TuningField> tuning_fields();
/// Null if there is none.
const TuningField* find_tuning_field(std::string_view key);

/// The player once it has taken a power-up.
Player with_grants(Player player, const Grants& grants);
/// The same in place. It allocates only if one of the tuning's lists has too little room.
void lay_grants(Player& player, const Grants& grants);

/// Lays the level's overrides over another shared tuning.
void rebase_player(Settings& settings, Player tuning);

/// Makes a field follow the shared file again.
void drop_override(Settings& settings, std::string_view key);

/// Records each field in which the player differs from `before`: in the shared tuning if `shared` is set and the level
/// does not override it, and otherwise as an override. It does nothing for a level with no shared file.
void record_tuning(Settings& settings, const Player& before, bool shared);

}  // namespace apsis
