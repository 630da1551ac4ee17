#include "core/scene/tile_looks.h"

#include <algorithm>
#include <map>

#include "core/level/art/tile_chooser.h"
#include "core/level/art/tile_joins.h"
#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/math/polygon.h"
#include "core/scene/art/tile_stills.h"
#include "core/scene/look_table.h"
#include "core/scene/palette.h"
#include "core/scene/surface_looks.h"

namespace apsis {
namespace {

/// More would not be drawn in one frame, and only a faulty tile set chooses so many for one view. It is above what
/// a full layer takes, so that an export has them all.
constexpr std::size_t most_chosen_tiles = 1'000'000;

Picture tile_picture(const TileSource& source, const std::optional<Rect>& region, TurnedBox frame, Flips flips,
                     Color tint) {
    // Swapping the axes is a flip and a quarter turn.
    if (flips.swapped) frame = {{frame.pose.position, right_of(frame.pose.turn)}, {frame.half.y, frame.half.x}};
    return {.path = source.path,
            .frame = frame,
            .flip_x = flips.swapped ? flips.y : flips.x,
            .tint = tint,
            .flip_y = flips.swapped ? !flips.x : flips.y,
            .region = source.region_for(region),
            .crisp = true};
}

/// One tile of a layer, where it lies.
struct ShownTile {
    const Entity& layer;
    const TileFace& face;
    Flips flips;
    TurnedBox frame;
    FaceTerrain terrain;

    const Tiles& tiles() const { return *layer.as<Tiles>(); }
    bool is_ground() const { return tiles().solid && (face.is_block() || face.is_shelf()); }
    bool is_shelf() const { return tiles().solid && face.is_shelf(); }
    /// It kills, and nothing stands on it.
    bool is_spikes() const { return face.surface.deadly && !is_ground() && !face.ladder; }
    /// Whether there is more to tell of it than its shape.
    bool has_marks() const {
        return face.ladder || is_shelf() || is_spikes() || (is_ground() && !face.surface.is_plain());
    }
    /// Its frame, told so that the top is where the face's own has been turned or flipped to.
    TurnedBox upright() const {
        const Vec2 up = rotated(flips.apply(screen_up), frame.pose.turn);
        return {{frame.pose.position, right_of(up)}, flips.swapped ? Vec2{frame.half.y, frame.half.x} : frame.half};
    }
    /// Of its own collision, in the world. None if that is its whole box.
    PointLists own_rings() const {
        PointLists rings = face.collision;
        for (Points& ring : rings) {
            for (Vec2& point : ring)
                point = frame.pose.to_world(scaled(flips.apply(point * 2 - Vec2{1, 1}), frame.half));
        }
        return rings;
    }
};

/// Holds the part of an area, which may be endless, that is within a margin of the layer. It is in cells.
Box cells_in_area(const Box& area, const Entity& layer, const Settings& settings, double margin = 0) {
    const Box whole = bounds_of(layer, settings).grown(margin);
    const Box seen{whole.nearest(area.min), whole.nearest(area.max)};
    Box cells;
    for (const Vec2 corner : TurnedBox{{seen.centre()}, seen.size() / 2}.corners())
        cells.add(in_cells(layer, *layer.as<Tiles>(), corner));
    return cells;
}

/// Visits those for whose place in the palette `is_wanted` holds.
template <class IsWanted, class Visit>
void visit_tiles_in(const Subject& subject, const LayerTerrains& terrains, IsWanted is_wanted, Visit visit) {
    const Entity& layer = subject.entity;
    const Tiles& tiles = *layer.as<Tiles>();
    const TileMap& map = tiles.map;
    if (map.bounds().empty()) return;
    const Box cells = cells_in_area(subject.condition.area, layer, subject.settings).grown(map.reach());
    const Cell first = cell_at(cells.min);
    const Cell last = cell_at(cells.max);
    for (int row = first.row; row <= last.row; ++row) {
        for (const PlacedTile& tile : map.in_row(row, first.column, last.column)) {
            if (!is_wanted(tile.face)) continue;
            visit(ShownTile{layer, map.faces()[tile.face], tile.flips, box_of(layer, tiles, map.box_of(tile)),
                            terrains.of(tile.face)});
        }
    }
}

/// Whether the side from one point to the next lies against a whole block in another cell.
bool is_buried_side(const ShownTile& tile, Vec2 from, Vec2 to) {
    const Tiles& tiles = tile.tiles();
    const Vec2 outside = lerp(from, to, 0.5) - right_of(normalized(to - from));
    if (tile.frame.contains(outside)) return false;
    const auto hides_it = [&](const PlacedTile& other) {
        const TileFace& face = tiles.map.faces()[other.face];
        const bool is_alike = face.surface == tile.face.surface && face.one_way == tile.face.one_way;
        return face.is_block() && (face.collision.empty() || is_alike);
    };
    return std::ranges::any_of(tiles.map.at(cell_at(in_cells(tile.layer, tiles, outside))), hides_it);
}

/// The sides of a tile that is ground, on which something can be met.
std::vector<Rim> open_sides(const ShownTile& tile) {
    constexpr double least_facing = 0.4;  // The cosine of the steepest slope that counts as a shelf's top.
    const PointLists rings = tile.face.collision.empty() ? PointLists{tile.frame.outline()} : tile.own_rings();
    std::vector<Rim> sides;
    for (const Points& given : rings) {
        const Points ring = wound(given, true);
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 from = ring[i];
            const Vec2 to = ring[(i + 1) % ring.size()];
            const bool is_open = tile.is_shelf() ? dot(normalized(to - from), tile.upright().pose.turn) > least_facing
                                                 : !is_buried_side(tile, from, to);
            if (is_open) sides.push_back({{from, to}});
        }
    }
    return sides;
}

/// They stand on the tile's own bottom, and are as high as its collision.
void draw_tile_spikes(Shapes& shapes, const ShownTile& tile, Color color) {
    const TurnedBox frame = tile.upright();
    Box box{-frame.half, frame.half};
    if (!tile.face.collision.empty()) box = {};
    for (const Points& ring : tile.own_rings()) {
        for (const Vec2 point : ring) box.add(frame.pose.to_local(point));
    }
    for (const auto& [left, right] : {std::pair{box.min.x, box.centre().x}, {box.centre().x, box.max.x}}) {
        const Points spike{{left, box.max.y}, {(left + right) / 2, box.min.y}, {right, box.max.y}};
        add_polygon(shapes, frame.pose.to_world(spike), color);
    }
}

/// `color` is that of rungs, spikes and a shelf's plank.
void draw_tile_marks(Shapes& shapes, const ShownTile& tile, Color color, const Condition& condition) {
    if (tile.face.ladder) return draw_ladder_in(shapes, tile.upright(), color);
    if (tile.is_spikes()) return draw_tile_spikes(shapes, tile, color);
    const double depth = std::min(tile.frame.half.x, tile.frame.half.y) * 0.7;
    for (const Rim& side : open_sides(tile)) {
        if (tile.is_shelf()) draw_band(shapes, side, depth / 2, color);
        draw_surface(shapes, side, depth, tile.face.surface, condition);
    }
}

void draw_plain_tile(Shapes& shapes, const ShownTile& tile, Color color, const Condition& condition) {
    constexpr double opacity_of_shelf = 0.22;  // It is seen through, as it is passed through.
    const Color fill = tile.is_shelf() ? color.faded(opacity_of_shelf) : color;
    if (!tile.face.ladder && !tile.is_spikes()) {
        shapes.push_back(tile.face.collision.empty() ? Shape(RoundBox{tile.frame, 0, fill})
                                                     : Shape(filled(tile.own_rings(), fill)));
    }
    if (tile.has_marks()) draw_tile_marks(shapes, tile, color, condition);
}

/// Nothing for a tile that is unseen. One whose picture is missing is grey.
std::optional<Color> plain_color_of(const ShownTile& tile) {
    const std::optional<Color> own = parse_color(tile.face.color);
    if (own || tile.tiles().image_of(tile.face).empty()) return own;
    return palette::steel.faded(tile.is_ground() || tile.has_marks() ? 0.7 : 0.1);
}

void draw_chosen_tiles(Shapes& shapes, const Subject& subject, const LayerTerrains& terrains, TileSources& sources) {
    const Entity& layer = subject.entity;
    const Tiles& tiles = *layer.as<Tiles>();
    const TileChooser chooser(tiles.map, terrains);
    const Box cells =
        cells_in_area(subject.condition.area, layer, subject.settings, chooser.overhang() * length(tiles.cell));
    const std::vector<ChosenTile> chosen = chooser.within(cells, most_chosen_tiles);
    const Color tint = tint_of(layer);
    shapes.reserve(shapes.size() + chosen.size());
    for (const ChosenTile& tile : chosen) {
        const TurnedBox frame = box_of(layer, tiles, {tile.corner, tile.corner + Vec2{1, 1}});
        shapes.emplace_back(tile_picture(sources.of(tile.set->image, tile.animation), tile.set->region_of(tile.at),
                                         frame, tile.flips, tint.faded(tile.opacity)));
    }
}

/// Draws the tiles that no tile set has chosen a picture for, and the marks of those that need them.
class OwnTileLooks {
public:
    OwnTileLooks(const Subject& subject, TileSources& sources)
        : subject_(subject), sources_(sources), tint_(tint_of(subject.entity)) {}

    void draw(Shapes& shapes, const ShownTile& tile) {
        if (tile.terrain.is_chosen()) {
            draw_marks(shapes, tile);
        } else if (const std::optional<Vec2> inner = inner_tile_of(tile.terrain.cut_from)) {
            draw_cut(shapes, tile, *tile.terrain.cut_from, *inner);
            draw_marks(shapes, tile);
        } else if (const TileSource& source = sources_.of(tile.tiles().image_of(tile.face), tile.face.animation);
                   !source.path.empty()) {
            shapes.emplace_back(tile_picture(source, tile.face.region, tile.frame, tile.flips, tint_));
        } else if (const std::optional<Color> color = plain_color_of(tile)) {
            draw_plain_tile(shapes, tile, *color, subject_.condition);
        }
    }

private:
    std::optional<Vec2> inner_tile_of(const TileSet* set) {
        if (!set) return std::nullopt;
        const auto [entry, is_new] = inner_tiles_.try_emplace(set);
        if (is_new) entry->second = tile_nearest(*set, joins::all);
        return entry->second;
    }

    void draw_cut(Shapes& shapes, const ShownTile& tile, const TileSet& set, Vec2 at) {
        Picture picture = tile_picture(sources_.of(set.image, set.animation), set.region_of(at), tile.frame, {}, tint_);
        picture.outline = std::make_shared<const PointLists>(tile.own_rings());
        shapes.emplace_back(std::move(picture));
    }

    void draw_marks(Shapes& shapes, const ShownTile& tile) const {
        if (tile.terrain.needs_marks) draw_tile_marks(shapes, tile, palette::steel, subject_.condition);
    }

    const Subject& subject_;
    TileSources& sources_;
    Color tint_;
    std::map<const TileSet*, std::optional<Vec2>> inner_tiles_;
};

void draw_tiles(Shapes& shapes, const Subject& subject) {
    const Tiles& tiles = *subject.entity.as<Tiles>();
    const LayerTerrains terrains = terrains_of(tiles, subject.settings, subject.pictures);
    TileSources sources(subject.settings, subject.pictures, subject.condition.seconds);
    if (terrains.any()) draw_chosen_tiles(shapes, subject, terrains, sources);
    OwnTileLooks own_looks(subject, sources);
    const auto has_own_look = [&](int face) { return !terrains.of(face).is_chosen() || terrains.of(face).needs_marks; };
    visit_tiles_in(subject, terrains, has_own_look, [&](const ShownTile& tile) { own_looks.draw(shapes, tile); });
    const double opacity = std::clamp(tiles.opacity, 0.0, 1.0);
    if (opacity < 1) fade(shapes, opacity);
}

}  // namespace

Shapes draw_hidden_tile_marks(const Entity& layer, const Settings& settings, const Box& area,
                              const PicturesOnDisk& pictures) {
    constexpr double opacity = 0.85;
    const Tiles& tiles = *layer.as<Tiles>();
    const auto is_special = [](const TileFace& face) {
        return face.ladder || face.one_way || !face.surface.is_plain();
    };
    if (std::ranges::none_of(tiles.map.faces(), is_special)) return {};
    const Condition at_rest{.area = area};
    const Subject subject{layer, settings, at_rest, pictures};
    TileSources sources(settings, pictures, 0);
    const auto tells_itself = [&](const ShownTile& tile) {
        if (is_unseen(layer)) return false;
        if (tile.terrain.is_chosen() || tile.terrain.cut_from) return tile.terrain.needs_marks;
        return sources.of(tiles.image_of(tile.face), tile.face.animation).path.empty() && plain_color_of(tile);
    };
    Shapes shapes;
    const auto is_special_face = [&](int face) { return is_special(tiles.map.faces()[face]); };
    visit_tiles_in(subject, terrains_of(tiles, settings, pictures), is_special_face, [&](const ShownTile& tile) {
        if (tile.has_marks() && !tells_itself(tile))
            draw_tile_marks(shapes, tile, tile.is_spikes() ? palette::coral : palette::gold, at_rest);
    });
    fade(shapes, opacity);
    return shapes;
}

double overhang_of_chosen_tiles(const Entity& entity, const Settings& settings, const PicturesOnDisk& pictures) {
    const Tiles* tiles = entity.as<Tiles>();
    if (!tiles) return 0;
    const LayerTerrains terrains = terrains_of(*tiles, settings, pictures);
    return terrains.any() ? TileChooser(tiles->map, terrains).overhang() * length(tiles->cell) : 0;
}

std::vector<Color> far_colors_of_faces(const Tiles& tiles, const Settings& settings, const PicturesOnDisk& pictures) {
    const LayerTerrains terrains = terrains_of(tiles, settings, pictures);
    std::vector<Color> colors;
    for (int i = 0; i < std::ssize(tiles.map.faces()); ++i) {
        const TileFace& face = tiles.map.faces()[i];
        const Color usual = tiles.solid && face.solid && !face.ladder ? palette::steel : palette::soil;
        const Color own = parse_color(face.color).value_or(telling_color(face.surface).value_or(usual));
        const TileSet* set = terrains.of(i).needs_marks ? nullptr : terrains.set_of(i);
        colors.push_back(set ? parse_color(set->color).value_or(own) : own);
    }
    return colors;
}

void add_tile_looks(LookTable& looks) {
    looks.set<Tiles>(draw_tiles);
}

}  // namespace apsis
