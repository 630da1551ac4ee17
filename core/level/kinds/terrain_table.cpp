#include "core/base/limits.h"
#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/level/kinds/tables.h"
#include "core/level/tile_collision.h"
#include "core/math/offset.h"

namespace apsis {
namespace {

/// A stage asks this of every piece of a level, so it goes straight to the kind's own struct.
template <class K>
bool is_plain_ground(const Entity& entity) {
    const K& ground = *entity.as<K>();
    if constexpr (requires { ground.crumbling; }) {
        if (ground.crumbling.crumble_after) return false;
    }
    return ground.surface.is_plain();
}

template <class K>
KindInfo terrain_kind(std::string_view key, std::string_view label) {
    KindInfo kind{key, label};
    kind.is_terrain = true;
    kind.color = [](const Entity& entity) {
        return is_plain_ground<K>(entity) ? palette::mint : telling_color(entity).value_or(palette::mint);
    };
    kind.changes_in_play = [](const Entity& entity) {
        return !is_plain_ground<K>(entity) && is_restless_ground(entity);
    };
    kind.depth = DrawDepth::ground;
    kind.group = OutlinerGroup::terrain;
    kind.aliases = {{is_deadly, "Deadly ground", icons::deadly},
                    {crumbles, "Crumbling ledge", icons::crumbling},
                    {is_conveyor, "Conveyor", icons::conveyor},
                    {is_ice, "Ice", icons::ice},
                    {is_open_solid, "Line", 0xe6e1}};
    kind.is_backdrop = true;
    return kind;
}

/// Each list counts for two more, which close it.
std::size_t closed_point_count(const PointLists& lists) {
    std::size_t count = 0;
    for (const Points& points : lists) count += points.size() + 2;
    return count;
}

Box solid_bounds(const Entity& entity, const Settings&) {
    const Points& points = entity.as<Solid>()->points;
    return points.empty() ? placeholder_bounds(entity) : bounds_of(entity.pose(), points);
}

PointLists solid_rings(const Entity& entity, const Settings&) {
    return rings_of(entity, *entity.as<Solid>());
}

PointLists solid_silhouette(const Entity& entity, const Settings&) {
    constexpr double reach_of_line = 2;  // In px, so that a line has something to outline.
    const Solid& solid = *entity.as<Solid>();
    return solid.open ? outline_around(line_of(entity, solid), reach_of_line) : rings_of(entity, solid);
}

std::size_t solid_point_count(const Entity& entity, const Settings&) {
    constexpr std::size_t points_in_a_rounded_corner = 16;
    const Solid& solid = *entity.as<Solid>();
    const std::size_t corners = solid.points.size() + closed_point_count(solid.holes);
    return solid.smooth ? corners * points_in_a_rounded_corner : corners;
}

bool can_have_holes(const Entity& entity) {
    return !is_open_solid(entity);
}

KindInfo describe(const Solid&) {
    KindInfo kind = terrain_kind<Solid>("solid", "Solid");
    const FieldTable own_fields{
        field<&Solid::points>({.key = "points",
                               .label = "Outline",
                               .help = "A polygon that does not cross itself; or a line, if it is open.",
                               .unit = "px",
                               .meaning = Meaning::point,
                               .section = "Shape",
                               .role = FieldRole::ring}),
        field<&Solid::holes>({.key = "holes",
                              .label = "Holes",
                              .help = "Polygons cut out of it.",
                              .unit = "px",
                              .meaning = Meaning::point,
                              .role = FieldRole::ring,
                              .matters = can_have_holes}),
        field<&Solid::open>({.key = "open",
                             .label = "Open",
                             .help = "Its points are a line with no thickness, and not a ring.",
                             .folded = true}),
        field<&Solid::smooth>({"smooth", "Smooth", "Rounds off its corners."}),
        field<&Solid::one_way>({"one_way", "One way", "Stops only what comes down on its top."}),
        field<&Solid::unseen>({"unseen", "Unseen", "It collides, but shows only in the editor."}),
        image_field<&Solid::image>(),
        style_field<&Solid::style>(),
    };
    kind.fields = joined_fields(joined_fields(own_fields, surface_fields<Entity>()), crumbling_fields());
    kind.bounds = solid_bounds;
    kind.silhouette = solid_silhouette;
    kind.polygon_rings = solid_rings;
    kind.point_count = solid_point_count;
    kind.is_unseen = [](const Entity& entity) { return entity.as<Solid>()->unseen; };
    kind.icon = 0xe86b;
    return kind;
}

/// Null if the level has none of that name.
const Sprite* sprite_of_block(const Entity& entity, const Settings& settings) {
    return settings.find_sprite(entity.as<Ground>()->sprite);
}

Box block_bounds(const Entity& entity, const Settings& settings) {
    const Sprite* sprite = sprite_of_block(entity, settings);
    if (!sprite) return placeholder_bounds(entity);
    const SpritePlacement placement(entity, *entity.as<Ground>(), *sprite);
    const Box picture{{}, sprite->size};
    Box box = placement.frame().bounds();
    for (const Points& line : sprite->height_lines) {
        for (const Vec2 point : line) {
            if (!picture.contains(point)) box.add(placement.to_world(point));
        }
    }
    return box;
}

PointLists block_rings(const Entity& entity, const Settings& settings) {
    const Sprite* sprite = sprite_of_block(entity, settings);
    if (!sprite) return {};
    return rings_of(SpritePlacement(entity, *entity.as<Ground>(), *sprite), *sprite);
}

PointLists block_silhouette(const Entity& entity, const Settings& settings) {
    const Sprite* sprite = sprite_of_block(entity, settings);
    PointLists rings = block_rings(entity, settings);
    if (sprite && rings.empty()) return {SpritePlacement(entity, *entity.as<Ground>(), *sprite).frame().outline()};
    return rings;
}

std::size_t block_point_count(const Entity& entity, const Settings& settings) {
    const Sprite* sprite = sprite_of_block(entity, settings);
    return sprite ? closed_point_count(sprite->height_lines) : 0;
}

KindInfo describe(const Ground&) {
    KindInfo kind = terrain_kind<Ground>("ground", "Ground");
    const FieldTable own_fields{
        field<&Ground::sprite>({.key = "sprite",
                                .label = "Sprite",
                                .help = "The picture and height lines that it uses.",
                                .meaning = Meaning::sprite,
                                .section = "Ground"}),
        field<&Ground::flip_x>(
            {.key = "flip_x", .label = "Flipped", .help = "Mirrors it from left to right.", .role = FieldRole::flip}),
        field<&Ground::scale>({.key = "scale",
                               .label = "Scale",
                               .help = "Stretches it across and down.",
                               .range = {0.001, 1000},
                               .role = FieldRole::factor}),
        style_field<&Ground::style>(),
    };
    kind.fields = joined_fields(own_fields, surface_fields<Entity>());
    kind.bounds = block_bounds;
    kind.silhouette = block_silhouette;
    kind.polygon_rings = block_rings;
    kind.point_count = block_point_count;
    kind.needs_gravity = true;
    kind.icon = 0xe3f7;
    kind.detail = [](const Entity& entity, const Level&) { return entity.as<Ground>()->sprite; };
    kind.search_text = text_from<&Ground::sprite>;
    return kind;
}

bool are_solid_tiles(const Entity& entity) {
    return entity.as<Tiles>()->solid;
}

bool takes_part_in_play(const Entity& entity) {
    return are_solid_tiles(entity) || has_ladder_or_deadly_face(*entity.as<Tiles>());
}

bool has_palette_picture(const Entity& entity) {
    return !entity.as<Tiles>()->image.empty();
}

/// Whether rules may be tried in it, or it has been told how.
bool may_take_rules(const Entity& entity) {
    const Tiles& tiles = *entity.as<Tiles>();
    const auto is_terrain = [](const TileFace& face) { return !face.tile_set.empty(); };
    return !tiles.rules.empty() || !tiles.rule_options.empty() || tiles.extent ||
           std::ranges::any_of(tiles.map.faces(), is_terrain);
}

Box tiles_bounds(const Entity& entity, const Settings&) {
    const Tiles& tiles = *entity.as<Tiles>();
    if (tiles.box().empty()) return placeholder_bounds(entity);
    return box_of(entity, tiles, tiles.box()).bounds();
}

PointLists tiles_rings(const Entity& entity, const Settings&) {
    const Tiles& tiles = *entity.as<Tiles>();
    return tiles.solid ? from_cells(entity, tiles, tiles.map.outline()) : PointLists{};
}

PointLists tiles_silhouette(const Entity& entity, const Settings& settings) {
    const Tiles& tiles = *entity.as<Tiles>();
    if (tiles.map.tiles().empty()) return {};
    PointLists rings = tiles_rings(entity, settings);
    if (rings.empty()) return {box_of(entity, tiles, tiles.map.bounds()).outline()};
    return rings;
}

std::size_t tiles_point_count(const Entity& entity, const Settings&) {
    const Tiles& tiles = *entity.as<Tiles>();
    return takes_part_in_play(entity) ? tiles.map.merging_cost() : 0;
}

/// The middle of its first tile.
Vec2 tiles_anchor(const Entity& entity) {
    const Tiles& tiles = *entity.as<Tiles>();
    if (tiles.map.tiles().empty()) return entity.position;
    return box_of(entity, tiles, tiles.map.box_of(tiles.map.tiles().front())).pose.position;
}

FieldTable tiles_fields() {
    constexpr double widest_picture = limits::image_side;
    return {
        field<&Tiles::cell>({.key = "cell",
                             .label = "Cell",
                             .help = "The width and height of a cell in the level.",
                             .unit = "px",
                             .range = {1, 4096},
                             .section = "Tiles",
                             .role = FieldRole::size}),
        field<&Tiles::solid>({"solid", "Solid", "Makes its solid tiles ground."}),
        opacity_field<&Tiles::opacity>(),
        field<&Tiles::map>({"map", "Placed", "The palette, and the tiles that are placed from it."}),
        field<&Tiles::rules>({.key = "rules",
                              .label = "Rules",
                              .help = "Tile sets whose rules are tried in it, besides those of its own terrains.",
                              .meaning = Meaning::tile_set,
                              .folded = true}),
        field<&Tiles::rule_options>({.key = "rule_options",
                                     .label = "Rule options",
                                     .help = "Switches on, in this layer, the rules that have one of these options.",
                                     .folded = true,
                                     .matters = may_take_rules}),
        field<&Tiles::extent>({.key = "extent",
                               .label = "Extent",
                               .help = "The cells in which rules are tried, with the box round its tiles. Past them is "
                                       "outside.",
                               .unit = "cells",
                               .absent = "Its tiles",
                               .folded = true,
                               .matters = may_take_rules}),
        field<&Tiles::image>({.key = "image",
                              .label = "Picture",
                              .help = "A PNG, JPEG or Aseprite file that the palette is cut from.",
                              .meaning = Meaning::path,
                              .section = "Palette"}),
        field<&Tiles::tile>({.key = "tile",
                             .label = "Tile",
                             .help = "The width and height of a tile in the picture.",
                             .unit = "px",
                             .range = {1, widest_picture},
                             .matters = has_palette_picture}),
        field<&Tiles::margin>({.key = "margin",
                               .label = "Margin",
                               .help = "The border round all the tiles in the picture.",
                               .unit = "px",
                               .range = {0, widest_picture},
                               .matters = has_palette_picture}),
        field<&Tiles::spacing>({.key = "spacing",
                                .label = "Spacing",
                                .help = "The gap between tiles in the picture.",
                                .unit = "px",
                                .range = {0, widest_picture},
                                .matters = has_palette_picture}),
    };
}

/// A tile layer is ground if it is solid, and otherwise art, unless it has ladders or deadly tiles.
KindInfo describe(const Tiles&) {
    KindInfo kind{"tiles", "Tiles"};
    kind.fields = tiles_fields();
    kind.bounds = tiles_bounds;
    kind.silhouette = tiles_silhouette;
    kind.polygon_rings = tiles_rings;
    kind.point_count = tiles_point_count;
    kind.wire_anchor = tiles_anchor;
    kind.is_terrain = are_solid_tiles;
    kind.is_art = [](const Entity& entity) { return !takes_part_in_play(entity); };
    kind.color = [](const Entity& entity) { return are_solid_tiles(entity) ? palette::mint : palette::steel; };
    kind.depth = [](const Entity& entity) { return are_solid_tiles(entity) ? DrawDepth::ground : DrawDepth::art; };
    kind.is_unseen = [](const Entity& entity) {
        const Tiles& tiles = *entity.as<Tiles>();
        return tiles.opacity == 0 || tiles.box().empty();
    };
    kind.icon = 0xe3ec;
    kind.group = [](const Entity& entity) {
        return are_solid_tiles(entity) ? OutlinerGroup::terrain : OutlinerGroup::scenery;
    };
    kind.pick_shape = PickShape::cells;
    kind.is_backdrop = true;
    kind.must_be_enclosed = true;
    return kind;
}

}  // namespace

std::vector<KindInfo> terrain_table() {
    return describe_each(TerrainKinds{}, [](const auto& kind) { return describe(kind); });
}

}  // namespace apsis
