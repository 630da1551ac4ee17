#include "editor/convert/maps/meaning/choices.h"

#include <algorithm>
#include "editor/convert/maps/trip/tiled_objects.h"

namespace apsis {

std::string_view name_of(TileRole role) {
    return tile_role_names[static_cast<std::size_t>(role)];
}

std::optional<TileRole> tile_role_called(std::string_view name) {
    const auto* const found = std::ranges::find(tile_role_names, name);
    if (found == tile_role_names.end()) return std::nullopt;
    return static_cast<TileRole>(found - tile_role_names.begin());
}

bool is_ground(TileRole role) {
    return role == TileRole::shapes || role == TileRole::solid || role == TileRole::ice || role == TileRole::one_way;
}

bool makes_things(TileRole role) {
    return role >= TileRole::pickup;
}

std::vector<TileRole> roles_for(const TileChoice& choice) {
    std::vector<TileRole> roles;
    roles.reserve(tile_role_names.size());
    for (std::size_t i = 0; i < tile_role_names.size(); ++i) roles.push_back(static_cast<TileRole>(i));
    if (choice.group != TileGroup::tile_class) std::erase(roles, TileRole::as_layer);
    if (!choice.has_shapes) std::erase(roles, TileRole::shapes);
    // Objects are made into things by their types.
    if (choice.group == TileGroup::object_layer) std::erase_if(roles, makes_things);
    return roles;
}

bool is_own_export(const ForeignMap& map) {
    return !text_property(map.properties, tag::whole).empty();
}

bool is_own_export(const ForeignGame& game) {
    return game.maps.size() == 1 && is_own_export(game.maps.front());
}

bool takes_tuning(const ForeignGame& game) {
    return std::ranges::none_of(game.maps, [](const ForeignMap& map) { return is_own_export(map); });
}

std::string type_of(const ForeignObject& object, const ForeignLayer& layer) {
    if (!object.type.empty()) return object.type;
    return object.name.empty() ? "(" + layer.name + ")" : object.name;
}

}  // namespace apsis
