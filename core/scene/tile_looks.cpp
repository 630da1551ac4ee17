#include "core/scene/tile_looks.h"

#include <algorithm>
#include <map>

#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/math/polygon.h"
#include "core/scene/look_table.h"
#include "core/scene/palette.h"
#include "core/scene/surface_looks.h"

namespace apsis {
namespace {

/// Tells the absolute path of each face's picture, or nothing if it has none or that is missing. Each is worked out
/// once.
class FacePictures {
public:
    explicit FacePictures(const Subject& subject) : subject_(subject) {}

    const std::string& of(const TileFace& face) {
        const auto [entry, is_new] = paths_.try_emplace(subject_.entity.as<Tiles>()->image_of(face));
        if (is_new) {
            const std::string path = subject_.settings.resolve(entry->first);
            if (subject_.pictures.has(path)) entry->second = path;
        }
        return entry->second;
    }

private:
    const Subject& subject_;
    std::map<std::string, std::string> paths_;
};

Picture tile_picture(const std::string& path, TurnedBox frame, const TileFace& face, Flips flips, Color tint) {
    // Swapping the axes is a flip and a quarter turn.
    if (flips.swapped) frame = {{frame.pose.position, right_of(frame.pose.turn)}, {frame.half.y, frame.half.x}};
    return {.path = path,
            .frame = frame,
            .flip_x = flips.swapped ? flips.y : flips.x,
            .tint = tint,
            .flip_y = flips.swapped ? !flips.x : flips.y,
            .region = face.region ? face.region->box() : Box{},
            .crisp = true};
}

/// One tile of a layer, where it lies.
struct ShownTile {
    const Entity& layer;
    const TileFace& face;
    Flips flips;
    TurnedBox frame;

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

template <class Visit>
void visit_tiles_in(const Box& area, const Entity& layer, const Settings& settings, Visit visit) {
    const Tiles& tiles = *layer.as<Tiles>();
    const TileMap& map = tiles.map;
    if (map.tiles().empty()) return;
    const Box whole = bounds_of(layer, settings);
    Box cells;
    const Box seen{whole.nearest(area.min), whole.nearest(area.max)};
    for (const Vec2 corner : TurnedBox{{seen.centre()}, seen.size() / 2}.corners())
        cells.add(in_cells(layer, tiles, corner));
    const Cell first = cell_at(cells.grown(map.reach()).min);
    const Cell last = cell_at(cells.grown(map.reach()).max);
    for (int row = first.row; row <= last.row; ++row) {
        for (const PlacedTile& tile : map.in_row(row, first.column, last.column))
            visit(ShownTile{layer, map.faces()[tile.face], tile.flips, box_of(layer, tiles, map.box_of(tile))});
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

void draw_tiles(Shapes& shapes, const Subject& subject) {
    const double opacity = std::clamp(subject.entity.as<Tiles>()->opacity, 0.0, 1.0);
    const Color tint = tint_of(subject.entity);
    FacePictures pictures(subject);
    visit_tiles_in(subject.condition.area, subject.entity, subject.settings, [&](const ShownTile& tile) {
        if (const std::string& path = pictures.of(tile.face); !path.empty()) {
            shapes.emplace_back(tile_picture(path, tile.frame, tile.face, tile.flips, tint));
        } else if (const std::optional<Color> color = plain_color_of(tile)) {
            draw_plain_tile(shapes, tile, *color, subject.condition);
        }
    });
    if (opacity < 1) fade(shapes, opacity);
}

}  // namespace

Shapes draw_hidden_tile_marks(const Entity& layer, const Settings& settings, const Box& area,
                              const PicturesOnDisk& pictures) {
    constexpr double opacity = 0.85;
    const auto is_special = [](const TileFace& face) {
        return face.ladder || face.one_way || !face.surface.is_plain();
    };
    if (std::ranges::none_of(layer.as<Tiles>()->map.faces(), is_special)) return {};
    const Condition at_rest{.area = area};
    const Subject subject{layer, settings, at_rest, pictures};
    FacePictures face_pictures(subject);
    Shapes shapes;
    visit_tiles_in(area, layer, settings, [&](const ShownTile& tile) {
        if (!tile.has_marks()) return;
        const bool tells_itself = !is_unseen(layer) && face_pictures.of(tile.face).empty() && plain_color_of(tile);
        if (!tells_itself) draw_tile_marks(shapes, tile, tile.is_spikes() ? palette::coral : palette::gold, at_rest);
    });
    fade(shapes, opacity);
    return shapes;
}

void add_tile_looks(LookTable& looks) {
    looks.set<Tiles>(draw_tiles);
}

}  // namespace apsis
