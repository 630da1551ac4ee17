#pragma once

#include <functional>

#include "core/level/art/art.h"
#include "core/level/entity.h"

/// The names by which entities and tile faces choose from a level's art.
namespace apsis {

/// In place of a name: the thing keeps its usual look, whatever the art has for it.
constexpr std::string_view no_art = "none";

/// Calls `visit(meaning, member)` for each of the art's lists that a field can name an item of.
template <class Visit>
void for_each_named_list(Visit visit) {
    visit(Meaning::skin, &Art::skins);
    visit(Meaning::animation, &Art::animations);
    visit(Meaning::style, &Art::styles);
    visit(Meaning::tile_set, &Art::tile_sets);
}

/// Whether a field with that meaning holds such a name. The functions below take only such meanings.
bool names_art(Meaning meaning);

/// "tile set".
std::string_view art_noun(Meaning meaning);

/// In order.
Names art_names(const Art& art, Meaning meaning);
bool has_art_item(const Art& art, Meaning meaning, const std::string& name);

/// What such a field holds: one name, or several.
Names art_names_in(const Value& value);

/// Whether it could name anything. That is quick to tell, and is false for most entities.
bool may_name_art(const Entity& entity);

using RewriteArtName = std::function<std::string(Meaning, const std::string&)>;

/// With each name that it holds, none of them empty, replaced by what `rewrite` makes of it. For an entity those are in
/// its fields, its tile faces and its overrides.
Entity with_art_names(Entity entity, const RewriteArtName& rewrite);
Art with_art_names(Art art, const RewriteArtName& rewrite);

/// The picture that the field at a place names, as in `skins.player.image`. It is empty if there is no such field.
std::string picture_named_at(const Art& art, std::string_view place);

}  // namespace apsis
