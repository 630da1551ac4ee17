#include "editor/convert/maps/meaning/footing.h"

#include <algorithm>
#include "core/math/polygon.h"

namespace apsis {
namespace {

/// In px. A start that is only a point may lie on the ground, so its middle is taken to be this far above it.
constexpr double middle_over_point = 2;

/// The stretch of the upright line through a start's middle that something covers.
void add_stretch(StartFooting& footing, const Box& start, double top, double bottom) {
    const double middle = std::min(start.centre().y, start.max.y - middle_over_point);
    if (top >= middle) footing.drop = std::min(footing.drop, std::max(top - start.max.y, 0.0));
    if (top < middle && bottom > middle) footing.buries = true;
}

void add_tile_footings(std::map<std::string, StartFooting>& footings, const Box& start, const ForeignLayer& layer) {
    for (const PlacedTile& tile : layer.tiles) {
        const Box box = layer.box_of(tile.cell);
        const bool is_in_line = box.min.x <= start.centre().x && start.centre().x < box.max.x;
        if (is_in_line)
            add_stretch(footings[choice_name_of(layer, layer.sources[tile.face])], start, box.min.y, box.max.y);
    }
}

void add_shape_footing(StartFooting& footing, const Box& start, const ForeignObject& object) {
    const double x = start.centre().x;
    const auto add_edge = [&](Vec2 a, Vec2 b) {
        if ((a.x <= x) == (b.x <= x)) return;
        const double y = a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
        add_stretch(footing, start, y, y);
    };
    if (object.form == ForeignObject::Form::polyline) {
        const Points line = object.pose().to_world(object.points);
        for (std::size_t i = 1; i < line.size(); ++i) add_edge(line[i - 1], line[i]);
    }
    for (const Points& ring : object.rings()) {
        if (ring_contains(ring, start.centre() - Vec2{0, middle_over_point})) footing.buries = true;
        for (std::size_t i = 0; i < ring.size(); ++i) add_edge(ring[i], ring[(i + 1) % ring.size()]);
    }
}

}  // namespace

std::optional<Box> first_of_kind(const ForeignMap& map, const Meanings& meanings, std::string_view kind) {
    for (const ForeignLayer& layer : map.layers) {
        for (const ForeignObject& object : layer.objects) {
            if (meanings.kind_of(object, layer) == kind) return object.box().bounds();
        }
        const std::vector<TileRole> roles = meanings.roles_in(layer);
        for (const PlacedTile& tile : layer.tiles) {
            if (name_of(roles[tile.face]) == kind) return layer.box_of(tile.cell);
        }
    }
    return std::nullopt;
}

Vec2 cell_of(const ForeignGame& game, const Meanings& meanings) {
    Vec2 any;
    for (const ForeignMap& map : game.maps) {
        for (const ForeignLayer& layer : map.layers) {
            if (layer.tiles.empty() || layer.is_scenery) continue;
            if (std::ranges::any_of(meanings.roles_in(layer), is_ground)) return layer.cell;
            if (any == Vec2{}) any = layer.cell;
        }
    }
    return any;
}

StartFootings footings_of(const Box& start, const ForeignMap& map, const Meanings& meanings) {
    StartFootings footings;
    for (const ForeignLayer& layer : map.layers) {
        if (layer.is_scenery || layer.parallax != Vec2{1, 1}) continue;
        add_tile_footings(footings.by_choice, start, layer);
        for (const ForeignObject& object : layer.objects) {
            const std::string kind = meanings.kind_of(object, layer);
            if (is_ground_kind(kind) || kind == "platform") add_shape_footing(footings.of_things, start, object);
            const bool may_be_ground = object.type.empty() && (kind == "marker" || kind == "decor");
            if (may_be_ground) add_shape_footing(footings.by_choice[layer.name], start, object);
        }
    }
    return footings;
}

}  // namespace apsis
