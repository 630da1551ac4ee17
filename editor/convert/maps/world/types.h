#pragma once

#include "editor/convert/maps/building/draft.h"

/// A game's entity definitions and classes as our types.
namespace apsis {

/// One for each that is defined or used, but for the player's. Each extends the kind that most of its objects became.
/// `id_prefix` tells their ids from those of another source's types.
TypeSet types_for(Drafting& drafting, std::span<const LevelDraft> drafts, const std::string& id_prefix);

/// Gives the entity its object's type among `types`, if that is of its kind. Otherwise it flattens its properties.
void give_type(Entity& entity, const ThingOrigin& origin, const TypeSet* types, double scale);

}  // namespace apsis
