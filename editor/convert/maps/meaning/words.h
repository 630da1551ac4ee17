#pragma once

#include <span>

#include "editor/convert/maps/meaning/choices.h"

/// What people's names for things say, by the usual English words of platformers.
namespace apsis {

struct NamedKind {
    std::string_view kind = automatic_kind;
    /// Of several things that might be the start or the exit, the surest is.
    int sureness = 0;
};

/// "PlayerStart", "player_starts", "PLAYERSTART" and "Player start 2" all say the same.
NamedKind kind_named(std::string_view name);

/// Nothing if the name does not say. It is `art` for what is named as a background or as having no collision.
std::optional<TileRole> role_named(std::string_view name);

/// Whether it is called "dirt", "stone" or the like. That is ground as an IntGrid's value, but may be any layer's name.
bool names_material(std::string_view name);
bool names_platform(std::string_view name);
bool names_foreground(std::string_view name);
bool names_key(std::string_view name);

/// Only its letters, in lower case, so that "Move X" and "move_x" are the same.
std::string letters_of(std::string_view name);

}  // namespace apsis
