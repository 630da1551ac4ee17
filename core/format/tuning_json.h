#pragma once

#include "core/format/reading.h"
#include "core/level/player.h"

/// Some fields of the player, as a level, a player file and a power-up give them.
namespace apsis {

/// Lays the object's fields over `player`, and returns their keys. It passes over the keys that `is_no_field`.
Names read_tuning(const Json& object, Player& player, bool (*is_no_field)(std::string_view key));

/// Adds the fields that differ from the base's, and those that it lists as overridden.
JsonObject& add_tuning(JsonObject& object, const Player& player, const PlayerBase& base);

/// Nothing for an object that is empty.
SharedValue<Grants> read_grants(const Json& object);
std::string write_grants(const SharedValue<Grants>& grants);

}  // namespace apsis
