#include "core/scene/art/tile_stills.h"

#include <algorithm>

#include "core/level/art/level_art.h"
#include "core/level/art/tile_joins.h"

namespace apsis {
namespace {

bool has_moving_set_tiles(const TileSet& set, TileSources& sources) {
    const auto moves = [&](const auto& part) {
        return sources.of(set.image, part.animation.empty() ? set.animation : part.animation).moves;
    };
    const auto rule_moves = [&](const TileRule& rule) { return rule.on && std::ranges::any_of(rule.choices, moves); };
    return std::ranges::any_of(set.tiles, moves) || std::ranges::any_of(set.rules, rule_moves);
}

}  // namespace

LayerTerrains terrains_of(const Tiles& tiles, const Settings& settings, const PicturesOnDisk& pictures) {
    return {tiles, art_of(settings).tile_sets,
            [&](const TileSet& set) { return pictures.has(settings.resolve(set.image)); }};
}

std::optional<Still> tile_set_still(const TileSet& set, const Settings& settings, const PicturesOnDisk& pictures) {
    const std::optional<Vec2> typical = typical_tile(set);
    if (!typical) return std::nullopt;
    return still_of(set.image, set.region_of(*typical), settings, pictures);
}

bool has_moving_tiles(const Tiles& tiles, const Settings& settings, const PicturesOnDisk& pictures) {
    TileSources sources(settings, pictures, 0);
    const auto face_moves = [&](const TileFace& face) {
        return sources.of(tiles.image_of(face), face.animation).moves;
    };
    const auto terrain_moves = [&](const LayerTerrain& terrain) {
        return terrain.has_sheet && has_moving_set_tiles(*terrain.set, sources);
    };
    const LayerTerrains terrains = terrains_of(tiles, settings, pictures);
    return std::ranges::any_of(tiles.map.faces(), face_moves) || std::ranges::any_of(terrains.all(), terrain_moves);
}

Box TileSource::region_for(const std::optional<Rect>& region) const {
    if (!region) return frame;
    if (frame.empty()) return region->box();
    const Box in_frame = region->box().moved(frame.min);
    return frame.contains(in_frame.max) ? in_frame : frame;
}

const TileSource& TileSources::of(std::string_view image, std::string_view animation) {
    const auto [entry, is_new] = known_.try_emplace({image, animation});
    if (is_new) entry->second = find(std::string(image), std::string(animation));
    return entry->second;
}

TileSource TileSources::find(const std::string& image, const std::string& animation) const {
    if (const Animation* named = find_named(art_of(settings_).animations, animation)) {
        const Film film(*named, settings_, pictures_);
        if (!film.empty()) return {film.at(seconds_).path, film.at(seconds_).region, film.moves()};
    }
    const std::string path = settings_.resolve(image);
    if (!pictures_.has(path)) return {};
    const PictureFacts* facts = pictures_.facts(path);
    if (!facts || facts->frame_seconds.empty()) return {path};
    const Film film({.image = image, .tag = animation}, settings_, pictures_);
    if (film.empty()) return {frame_path(path, 0)};
    return {film.at(seconds_).path, {}, film.moves()};
}

}  // namespace apsis
