#include "editor/convert/maps/trip/returning.h"

#include "apsis/color.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/level/links.h"
#include "core/level/settle.h"
#include "core/level/typing.h"
#include "core/scene/palette.h"
#include "editor/convert/maps/building/object_kinds.h"

namespace apsis {
namespace {

/// Tiled keeps two decimals of an opacity, so a smaller difference is no edit.
constexpr double opacity_rounding = 0.006;
/// In px. The same for a layer's place.
constexpr double place_rounding = 0.01;

Entity carried_in(const Properties& properties) {
    Result<Entity> entity = read_entity(text_property(properties, tag::whole));
    if (!entity)
        throw Refusal("an \"apsis\" property has been changed, and cannot be read: " + entity.error().message +
                      " Undo that in Tiled, or remove the property.");
    return std::move(*entity);
}

double number_in(const Properties& properties, const char* name) {
    const Property* property = property_named(properties, name);
    return property && std::holds_alternative<double>(property->value) ? std::get<double>(property->value) : 0;
}

}  // namespace

Returning::Returning(const ForeignMap& map, Notes& dropped)
    : map_(map),
      dropped_(dropped),
      pictures_(text_property(map.properties, tag::pictures)),
      origin_{number_in(map.properties, tag::origin_x), number_in(map.properties, tag::origin_y)} {
    // Tiled mends a file property when the map is saved elsewhere, so that tells where the carried paths start.
    const Result<LevelFile> file =
        read_level(text_property(map.properties, tag::whole), pictures_.empty() ? map.path : pictures_);
    if (!file)
        throw Refusal("the map's \"apsis\" property has been changed, and cannot be read: " + file.error().message);
    settings_ = file->level.settings();
    for (const ForeignLayer& layer : map.layers) {
        if (!layer.has_cells || id_in(layer.properties).empty()) continue;
        const Entity entity = carried_in(layer.properties);
        if (!entity.is<Tiles>()) throw Refusal("a tile layer's \"apsis\" property holds something else than tiles.");
        tile_layers_.try_emplace(entity.id, &layer, entity);
    }
}

std::string Returning::id_in(const Properties& properties) {
    return property_named(properties, tag::whole) ? carried_in(properties).id : "";
}

Settings Returning::edited_settings(const Properties& properties) const {
    Settings settings = settings_;
    take_flat_edits(settings, properties, dropped_);
    return settings;
}

Entity Returning::entity(ForeignObject object) const {
    const Entity* meant = kind_meant(object);
    Entity entity = property_named(object.properties, tag::whole) ? carried_in(object.properties) : *meant;
    if (entity.kind.index() != meant->kind.index() && !meant->is<UnknownKind>()) entity.kind = meant->kind;
    // A region of a picture, or a picture that Tiled cannot show, went out as a picture of its own.
    if (!pictures_.empty() && paths::is_within(object.face.image, pictures_)) object.face = {};
    return with_edits(std::move(entity), object, origin_, settings_, dropped_);
}

Level Returning::with_types_followed(const Level& built) {
    const Level typed = settled({}, built);
    Level level = typed;
    EntityList::Hint hint;
    for (const Entity& entity : typed.entities()) {
        if (!type_of(entity)) continue;
        level.change(entity.key(), hint, [&](Entity& changed) {
            // A type's paths are absolute.
            changed = with_absolute_paths(changed, typed.settings());
            revert_equal_values(changed);
        });
    }
    return settled(typed, std::move(level));
}

bool Returning::is_stacked(const ForeignLayer& layer) const {
    return layer.has_cells && tile_layers_.contains(text_property(layer.properties, tag::tiles));
}

TileFace Returning::face_from(const ForeignLayer& layer, int face) const {
    const FaceSource& source = layer.sources[face];
    const auto owner = tile_layers_.find(source.tileset_of);
    const Tiles* tiles = owner == tile_layers_.end() ? nullptr : owner->second.second.as<Tiles>();
    if (!tiles || source.number >= std::ssize(tiles->map.faces())) return layer.faces[face];
    TileFace own = tiles->map.faces()[source.number];
    own.image = tiles->image_of(own);
    return own;
}

Entity Returning::tiles(const ForeignLayer& layer, const Properties& properties) const {
    Entity entity = carried_in(layer.properties);
    Tiles& tiles = *entity.as<Tiles>();
    const bool is_first = tile_layers_.at(entity.id).first == &layer;
    if (layer.name != display_name(entity)) entity.name = layer.name;
    if (std::abs(layer.opacity - tiles.opacity) > opacity_rounding) tiles.opacity = layer.opacity;
    if (layer.tint != color_text(tint_of(entity))) entity.color = layer.tint;
    tiles.cell = layer.cell;
    take_flat_edits(entity, properties, settings_, dropped_);

    const auto cells_to = [&](const ForeignLayer& part) {
        return cell_at(in_cells(entity, tiles, part.corner + origin_) + Vec2{0.5, 0.5});
    };
    const Vec2 moved = layer.corner + origin_ - entity.position - scaled(cells_to(layer).corner(), tiles.cell);
    if (length(moved) > place_rounding) entity.position = to_hundredths(entity.position + moved);
    std::vector<TileFace> faces = tiles.map.faces();
    std::vector<PlacedTile> placed;
    for (const ForeignLayer& part : map_.layers) {
        // A copy of the layer that was made in Tiled does not take the original's stacked layers.
        const bool is_stacked_on_it =
            is_first && is_stacked(part) && text_property(part.properties, tag::tiles) == entity.id;
        if (&part != &layer && !is_stacked_on_it) continue;
        std::vector<int> places;
        for (int i = 0; i < std::ssize(part.faces); ++i) {
            const bool is_own_face =
                part.sources[i].tileset_of == entity.id && part.sources[i].number < std::ssize(tiles.map.faces());
            places.push_back(is_own_face ? part.sources[i].number : static_cast<int>(faces.size()));
            if (!is_own_face) faces.push_back(face_from(part, i));
        }
        const Cell shift = cells_to(part);
        for (const PlacedTile& tile : part.tiles) placed.push_back({tile.cell + shift, places[tile.face], tile.flips});
    }
    if (placed.size() > limits::tiles_in_layer || faces.size() > limits::faces_in_layer)
        throw Refusal("the layer " + in_quotes(layer.name) +
                      " has grown past the limit of 400,000 tiles, or of 16,384 different ones.");
    tiles.map = TileMap(std::move(faces), std::move(placed));
    return entity;
}

}  // namespace apsis
