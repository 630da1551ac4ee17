#include "editor/convert/maps/building/map_in_level.h"

#include <algorithm>
#include "core/math/polygon.h"
#include "editor/convert/maps/building/level_ids.h"
#include "editor/convert/maps/meaning/footing.h"

namespace apsis {
namespace {

/// Whether it is the outline of the whole cave, and not a block that the start has been sunk into.
bool encloses_start(const ForeignObject& object, const MapInLevel& in) {
    if (!in.start || object.form == ForeignObject::Form::picture) return false;
    const PointLists rings = object.rings();
    const Vec2 room = in.map->room.size;
    return !rings.empty() && ring_contains(rings.front(), in.start->min) &&
           ring_contains(rings.front(), in.start->centre()) && signed_area(rings.front()) > room.x * room.y / 4;
}

bool shows_pictures(const ForeignLayer& layer, const Meanings& meanings, SkinMaker& skins) {
    const auto can_show = [&](const TileFace& face) {
        const TileSet* set = find_named(skins.art().tile_sets, face.tile_set);
        return skins.can_show(set ? set->image : face.image);
    };
    const auto is_shown_decor = [&](const ForeignObject& object) {
        return object.form == ForeignObject::Form::picture && can_show(object.face) &&
               meanings.kind_of(object, layer) == "decor";
    };
    const auto can_show_rules = [&](const std::string& name) { return can_show({.tile_set = name}); };
    return layer.opacity > 0 && layer.parallax == Vec2{1, 1} &&
           (std::ranges::any_of(layer.faces, can_show) || std::ranges::any_of(layer.sheet.rules, can_show_rules) ||
            std::ranges::any_of(layer.objects, is_shown_decor));
}

/// A run of tiles is one box.
std::vector<Box> boxes_of_pictures(std::span<const ForeignLayer* const> layers) {
    std::vector<Box> boxes;
    for (const ForeignLayer* layer : layers) {
        std::optional<Cell> next_in_run;
        for (const PlacedTile& tile : layer->tiles) {
            if (tile.cell != next_in_run) boxes.emplace_back();
            boxes.back().add(layer->box_of(tile.cell));
            next_in_run = tile.cell + Cell{0, 1};
        }
        for (const ForeignObject& object : layer->objects) {
            if (object.form == ForeignObject::Form::picture) boxes.push_back(object.box().bounds());
        }
    }
    return boxes;
}

/// Whether pictures lie along at least half of a shape's sides, so that it need not be drawn as well.
bool is_drawn_by_pictures(const ForeignObject& object, const MapInLevel& in) {
    constexpr double slack = 4;  // In px, for a shape that was drawn by hand.
    const Points outline = object.points.empty() ? object.box().outline() : object.pose().to_world(object.points);
    std::size_t drawn = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 middle = (outline[i] + outline[(i + 1) % outline.size()]) / 2;
        in.pictures.query(Box::around(middle, slack), [&](int) {
            ++drawn;
            return false;
        });
    }
    return 2 * drawn >= outline.size();
}

}  // namespace

MapInLevel map_in_level(const ForeignMap& map, const Placement& placement, const Meanings& meanings, SkinMaker& skins) {
    const std::string prefix = map.room.id.empty() ? "" : as_entity_id(map.room.id) + "-";
    MapInLevel in{&map, placement, prefix, start_in(map, meanings), Routes(map, meanings), hatches_in(map, meanings)};
    for (const ForeignLayer& layer : map.layers) {
        if (shows_pictures(layer, meanings, skins)) in.pictured.push_back(&layer);
    }
    in.pictures = BoxTree(boxes_of_pictures(in.pictured));
    return in;
}

ThingOptions options_for(const ForeignObject& source, const ForeignLayer& layer, const MapInLevel& in,
                         const Meanings& meanings) {
    const bool is_hidden_among_pictures = layer.opacity * source.opacity == 0 && !in.pictured.empty();
    ThingOptions options{.kind = in.routes.is_path(source) ? "marker" : meanings.kind_of(source, layer),
                         .skin_name = source.type.empty() && source.name.empty() ? layer.name : type_of(source, layer),
                         .hides_ground = is_hidden_among_pictures || is_drawn_by_pictures(source, in),
                         .opacity = layer.opacity,
                         .tint = layer.tint};
    options.is_outline = options.kind == "solid" && encloses_start(source, in);
    const ForeignRoute* route = in.routes.is_path(source) ? nullptr : in.routes.of(source);
    if (!route) return options;
    ForeignRoute& placed = options.route.emplace(*route);
    for (Vec2& offset : placed.offsets) offset *= in.placement.scale;
    if (placed.speed) *placed.speed *= in.placement.scale;
    return options;
}

}  // namespace apsis
