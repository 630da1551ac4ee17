#pragma once

#include "core/level/art/skin.h"
#include "core/level/art/skin_states.h"
#include "core/level/level.h"

/// Which skin an entity wears. The spawn wears the player's. An entity `is_keyed` if the wires make it a key, or a door
/// with a lock.
namespace apsis {

/// A name by which a skin dresses things that do not name one.
struct SkinWearer {
    std::string_view name;
    std::string_view label;
    Entity example;
    bool (*includes)(const Entity&, bool is_keyed) = nullptr;  ///< Null if it is all of the example's kind.
    /// The kind's own skin would mislead the player, so without this one they keep their built-in look.
    bool stands_apart = false;
};

/// The player, and then each kind that can wear a skin, with its special sorts after it.
std::span<const SkinWearer> skin_wearers();

/// Tile layers, instances and wires cannot.
bool can_wear_skin(const Entity& entity);

SkinRole skin_role_of(const Entity& entity);

/// The narrowest of the wearers that it is one of. Null if it can wear no skin.
const SkinWearer* wearer_of(const Entity& entity, bool is_keyed = false);

struct ChosenSkin {
    const Skin* skin = nullptr;  ///< Null for none.
    std::string_view name;       ///< Its key in the art.
    /// It is the skin of one special sort of its kind, such as a teleporter, and so tells the player that by itself.
    bool is_special = false;
};

ChosenSkin skin_of(const Entity& entity, const Settings& settings, bool is_keyed = false);

}  // namespace apsis
