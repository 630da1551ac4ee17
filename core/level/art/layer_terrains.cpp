#include "core/level/art/layer_terrains.h"

#include <algorithm>

#include "core/level/art/art_names.h"
#include "core/level/ground_traits.h"

namespace apsis {
namespace {

constexpr std::string_view plain_ground_set = "ground";

/// The tile sets that a plain-coloured face takes by what it is, the best first.
Names tile_sets_implied_by(const TileFace& face, const Tiles& tiles) {
    const bool is_plain_cell = tiles.image_of(face).empty() && face.animation.empty() && !face.color.empty() &&
                               face.size == Vec2{1, 1} && face.offset == Vec2{};
    if (!is_plain_cell) return {};
    if (face.ladder) return {"ladder"};
    if (!tiles.solid || !face.solid) return face.surface.deadly ? Names{"spikes", "deadly"} : Names{};
    if (face.one_way) return {face.surface.deadly ? "deadly" : "one_way"};
    const std::string ground(plain_ground_set);
    if (face.surface.deadly) return {"deadly", ground};
    if (is_slippery(face.surface)) return {"ice", ground};
    if (face.surface.conveyor != 0) return {"conveyor", ground};
    return {ground};
}

/// Empty if it has none.
std::string terrain_name_of(const TileFace& face, const Tiles& tiles, const ByName<TileSet>& sets) {
    if (!face.tile_set.empty()) return face.tile_set == no_art ? "" : face.tile_set;
    for (const std::string& name : tile_sets_implied_by(face, tiles)) {
        if (sets.contains(name)) return name;
    }
    return {};
}

}  // namespace

LayerTerrains::LayerTerrains(const Tiles& tiles, const ByName<TileSet>& sets, const HasSheet& has_sheet)
    : box_(tiles.box()), has_extent_(tiles.extent.has_value()), options_(tiles.rule_options) {
    if (sets.empty()) return;
    faces_.reserve(tiles.map.faces().size());
    for (const TileFace& face : tiles.map.faces()) {
        FaceTerrain& role = faces_.emplace_back(FaceTerrain{.bit = face.is_block() ? terrain_bits::plain : 0});
        const std::string name = terrain_name_of(face, tiles, sets);
        if (name.empty()) continue;
        const bool is_shaped = face.tile_set.empty() && tiles.solid && face.is_block() && !face.collision.empty();
        if (is_shaped && has_sheet(sets.at(name))) {
            role = {.bit = terrain_bits::shaped, .cut_from = &sets.at(name)};
        } else if (const int place = place_of(name, sets, has_sheet); place >= 0) {
            role = {.bit = terrains_[place].bit, .terrain = terrains_[place].is_drawn ? place : -1};
        }
        any_ = any_ || role.is_chosen();
        role.needs_marks = name == plain_ground_set && !face.surface.is_plain();
    }
    for (const std::string& name : tiles.rules) {
        const int place = place_of(name, sets, has_sheet);
        any_ = any_ || (place >= 0 && terrains_[place].is_drawn);
    }
}

int LayerTerrains::place_of(const std::string& name, const ByName<TileSet>& sets, const HasSheet& has_sheet) {
    const auto known = std::ranges::find(terrains_, name, &LayerTerrain::name);
    const auto place = static_cast<int>(known - terrains_.begin());
    if (known != terrains_.end()) return place;
    if (place == most_terrains) return -1;
    const TileSet* set = find_named(sets, name);
    terrains_.push_back({name, set, TerrainMask{1} << (place + terrain_bits::reserved), set && has_sheet(*set)});
    if (!set) return place;

    const auto has_rules = [](const LayerTerrain& terrain) { return terrain.has_sheet && !terrain.set->rules.empty(); };
    const int ruler = set->rules_of.empty() ? -1 : place_of(set->rules_of, sets, has_sheet);
    LayerTerrain& terrain = terrains_[place];
    terrain.is_drawn =
        (terrain.has_sheet && !set->tiles.empty()) || has_rules(terrain) || (ruler >= 0 && has_rules(terrains_[ruler]));
    return place;
}

const TileSet* LayerTerrains::set_of(int face) const {
    const FaceTerrain role = of(face);
    return role.is_chosen() ? terrains_[role.terrain].set : role.cut_from;
}

TerrainMask LayerTerrains::mask_of(const Names& names) const {
    TerrainMask mask = 0;
    for (const LayerTerrain& terrain : terrains_) {
        if (std::ranges::find(names, terrain.name) != names.end()) mask |= terrain.bit;
    }
    return mask;
}

TerrainMask LayerTerrains::ruled_by(const LayerTerrain& terrain) const {
    TerrainMask mask = terrain.bit;
    for (const LayerTerrain& other : terrains_) {
        if (other.set && other.set->rules_of == terrain.name) mask |= other.bit;
    }
    return mask;
}

bool LayerTerrains::tries(const TileRule& rule) const {
    return rule.on && (rule.option.empty() || std::ranges::find(options_, rule.option) != options_.end());
}

}  // namespace apsis
